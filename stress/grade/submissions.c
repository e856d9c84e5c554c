#include "stress/grade/submissions.h"

#include "core/text.h"
#include "run/compile/language.h"
#include "run/compile/source.h"

#include <ctype.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool matches_any(const char *name, const char *const *patterns, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (fnmatch(patterns[i], name, FNM_CASEFOLD) == 0)
            return true;
    return false;
}

/* What archivers, editors and build tools leave behind. Some of it holds sources of its own. */
static bool is_clutter(const char *name)
{
    static const char *const patterns[] = {
        "__MACOSX", "__pycache__",   "CMakeFiles", "cmake-build-*", "node_modules",
        "venv",     "site-packages", "Thumbs.db",  "desktop.ini",   "tempCodeRunnerFile.*"};
    return matches_any(name, patterns, COUNT_OF(patterns));
}

static bool is_archive(const char *name)
{
    static const char *const patterns[] = {"*.zip", "*.rar", "*.7z", "*.tar", "*.tgz", "*.tar.*"};
    return matches_any(name, patterns, COUNT_OF(patterns));
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* The permission alone says little: every file has it on a Windows disk, and so has the teacher's
 * own script. A name with a dot is a.out, an object or a library. */
static bool is_built_program(const char *path)
{
    struct buffer text = {0};
    bool is_built = !strchr(basename(path), '.') && access(path, R_OK | X_OK) == 0 &&
                    read_plain_file(path, &text) && text_begins(&text, "\177ELF");
    buffer_free(&text);
    return is_built;
}

static char *in_lower_case(const char *text)
{
    char *copy = xstrdup(text);
    for (char *at = copy; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    return copy;
}

static int by_name_and_number(const void *a, const void *b)
{
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    char *lower_first = in_lower_case(first), *lower_second = in_lower_case(second);
    int order = strverscmp(lower_first, lower_second);
    free(lower_first);
    free(lower_second);
    return order ? order : strcmp(first, second);
}

/* In the order of a class list: alice before Bob, and s2 before s10. */
static struct names entries_of(const char *folder)
{
    struct names all = list_folder(folder), kept = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!is_clutter(all.name[i]))
            names_add(&kept, xstrdup(all.name[i]));
    names_free(&all);
    if (kept.count > 0)
        qsort((void *)kept.name, kept.count, sizeof *kept.name, by_name_and_number);
    return kept;
}

void add_some_names(struct buffer *out, const struct names *names)
{
    enum { MOST_SHOWN = 8 };
    for (size_t i = 0; i < names->count && i < MOST_SHOWN; i++)
        buffer_printf(out, "%s%s", i > 0 ? ", " : "", names->name[i]);
    if (names->count > MOST_SHOWN)
        buffer_printf(out, " and %zu more", names->count - MOST_SHOWN);
}

static char *remark_on(const char *opening, const struct names *names)
{
    struct buffer remark = {0};
    buffer_puts(&remark, opening);
    add_some_names(&remark, names);
    return buffer_text(&remark);
}

/* What a student's folder holds at any depth, by paths inside it. */
struct contents {
    const char *folder;
    struct names sources, built, others;
    char *unopened; /* why a part of it could not be searched, or NULL */
};

static char *why_unopened(const char *path)
{
    if (!is_folder(path))
        return is_archive(basename(path)) ? xformat("%s is an archive: unpack it first", path)
                                          : NULL;
    return access(path, R_OK | X_OK) == 0
               ? NULL
               : xformat("cannot read the folder %s: %s", path, strerror(errno));
}

/* `inside` is empty or ends in a slash. Links to folders are not followed, as they may loop. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
static void search(struct contents *contents, const char *inside)
{
    char *folder = xformat("%s/%s", contents->folder, inside);
    struct names entries = entries_of(folder);
    for (size_t i = 0; i < entries.count; i++) {
        char *path = xformat("%s%s", folder, entries.name[i]), *unopened = why_unopened(path);
        struct stat status;
        if (unopened) {
            free(contents->unopened);
            contents->unopened = unopened;
        } else if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
            char *deeper = xformat("%s%s/", inside, entries.name[i]);
            search(contents, deeper);
            free(deeper);
        } else {
            struct names *list = language_of(path)        ? &contents->sources
                                 : is_built_program(path) ? &contents->built
                                                          : &contents->others;
            names_add(list, xformat("%s%s", inside, entries.name[i]));
        }
        free(path);
    }
    names_free(&entries);
    free(folder);
}

static bool has_main(const char *text)
{
    for (; (text = strstr(text, "main")); text++)
        if (text[4 + strspn(text + 4, " \t\r\n")] == '(')
            return true;
    return false;
}

/* As Python and JavaScript name a module. */
static bool imports(const char *text, const char *path)
{
    static const char *const openings[] = {"import ", "from ", "'./", "\"./"};
    const char *name = basename(path);
    size_t stem = strcspn(name, ".");
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        for (const char *at = text; (at = strstr(at, openings[i]));) {
            at += strlen(openings[i]);
            if (strncmp(at, name, stem) == 0 && strchr(" ,.'\"\r\n", at[stem]))
                return true;
        }
    return false;
}

/* The usual guards, by which a program lets its tests import it. */
static bool can_run_as_script(const char *text)
{
    return strstr(text, "__main__") || strstr(text, "require.main");
}

/* Whether one of a student's sources only serves another. A file that cannot be read is no part,
 * so that its own row reports that. */
static bool is_part(const struct names *sources, struct buffer *texts, size_t index)
{
    const char *path = sources->name[index];
    if (is_c_or_cpp(path) || is_rust(path) || is_written_in(path, LANGUAGE_JAVA) ||
        is_written_in(path, LANGUAGE_GO))
        return texts[index].length > 0 && !has_main(buffer_text(&texts[index]));
    if (can_run_as_script(buffer_text(&texts[index])))
        return false;
    for (size_t i = 0; i < sources->count; i++)
        if (i != index && imports(buffer_text(&texts[i]), path))
            return true;
    return false;
}

static void sort_out_parts(const struct contents *contents, struct names *programs,
                           struct names *parts)
{
    const struct names *sources = &contents->sources;
    struct buffer *texts = xcalloc(sources->count, sizeof *texts);
    for (size_t i = 0; i < sources->count; i++) {
        char *path = xformat("%s/%s", contents->folder, sources->name[i]);
        if (access(path, R_OK) == 0)
            read_plain_file(path, &texts[i]);
        free(path);
    }
    for (size_t i = 0; i < sources->count; i++) {
        struct names *list = is_part(sources, texts, i) ? parts : programs;
        names_add(list, xstrdup(sources->name[i]));
    }
    for (size_t i = 0; i < sources->count; i++)
        buffer_free(&texts[i]);
    free(texts);
}

/* `file` tells a student's programs apart, and is otherwise NULL. Takes over the remark. */
static void add_submission(struct submissions *submissions, enum submission_kind kind,
                           const char *path, const char *student, const char *file, char *remark)
{
    for (size_t i = 0; i < submissions->count; i++)
        if (strcmp(submissions->submission[i].path, path) == 0) {
            free(remark);
            return;
        }
    char *label = file ? xformat("%s/%s", student, file) : xstrdup(student);
    APPEND(submissions->submission, submissions->count,
           (struct submission){kind, xstrdup(path), xstrdup(student), label, remark, false});
}

/* Which of several programs was meant cannot be known, so each is graded. */
static void add_student(struct submissions *submissions, const char *folder, const char *student)
{
    struct contents contents = {.folder = folder};
    struct names whole = {0}, parts = {0};
    search(&contents, "");
    sort_out_parts(&contents, &whole, &parts);
    const struct names *programs = whole.count > 0   ? &whole
                                   : parts.count > 0 ? &parts
                                                     : &contents.built;
    for (size_t i = 0; i < programs->count; i++) {
        char *path = xformat("%s/%s", folder, programs->name[i]);
        add_submission(submissions, SUBMISSION_FILE, path, student,
                       programs->count > 1 ? programs->name[i] : NULL,
                       whole.count > 0 && parts.count > 0
                           ? remark_on("as on a judge, one file is built, without ", &parts)
                           : NULL);
        free(path);
    }
    if (programs->count == 0 && contents.unopened)
        add_submission(submissions, SUBMISSION_UNOPENED, folder, student, NULL,
                       xstrdup(contents.unopened));
    else if (programs->count == 0)
        add_submission(submissions, SUBMISSION_EMPTY, folder, student, NULL,
                       remark_on(contents.others.count > 0 ? "no source in a known language, only "
                                                           : "the folder is empty",
                                 &contents.others));
    names_free(&whole);
    names_free(&parts);
    names_free(&contents.sources);
    names_free(&contents.built);
    names_free(&contents.others);
    free(contents.unopened);
}

/* Whether the class's folder also has this student's source or subfolder: bob.cpp beside the
 * executable bob, or bob/ beside bob.zip. */
static bool is_also_there(const char *folder, const struct names *entries, const char *name)
{
    const char *tar = strstr(name, ".tar."), *dot = tar ? tar : strrchr(name, '.');
    size_t stem = dot ? (size_t)(dot - name) : strlen(name);
    bool is_there = false;
    for (size_t i = 0; i < entries->count && !is_there; i++) {
        const char *other = entries->name[i];
        if (strncmp(other, name, stem) != 0)
            continue;
        char *path = xformat("%s%s", folder, other);
        is_there = other[stem] ? other + stem == strrchr(other, '.') && language_of(other)
                               : is_folder(path);
        free(path);
    }
    return is_there;
}

/* `folder` ends in a slash. */
static void add_class(struct submissions *submissions, const char *folder, bool is_only_path)
{
    struct names entries = entries_of(folder);
    for (size_t i = 0; i < entries.count; i++) {
        char *path = xformat("%s%s", folder, entries.name[i]), *unopened = why_unopened(path);
        const char *student = is_only_path ? entries.name[i] : path;
        bool is_copy = !is_folder(path) && !language_of(path) &&
                       is_also_there(folder, &entries, entries.name[i]);
        if (unopened && !is_copy)
            add_submission(submissions, SUBMISSION_UNOPENED, path, student, NULL,
                           xstrdup(unopened));
        else if (is_folder(path))
            add_student(submissions, path, student);
        else if (language_of(path) || (!is_copy && is_built_program(path)))
            add_submission(submissions, SUBMISSION_FILE, path, student, NULL, NULL);
        else
            names_add(&submissions->left_out, xstrdup(student));
        free(unopened);
        free(path);
    }
    names_free(&entries);
}

static bool are_in_one_folder(const char *first, const char *second)
{
    char *one = xformat("%.*s.", (int)(basename(first) - first), first),
         *other = xformat("%.*s.", (int)(basename(second) - second), second);
    bool is_same = is_same_file(one, other);
    free(one);
    free(other);
    return is_same;
}

static void mark_shared_folders(struct submissions *submissions)
{
    struct submission *all = submissions->submission;
    for (size_t i = 0; i < submissions->count; i++)
        for (size_t j = 0; j < submissions->count && !all[i].shares_folder; j++)
            all[i].shares_folder = strcmp(all[i].student, all[j].student) != 0 &&
                                   are_in_one_folder(all[i].path, all[j].path);
}

struct submissions find_submissions(char *const *paths, size_t count)
{
    struct submissions submissions = {0};
    for (size_t i = 0; i < count; i++) {
        if (is_folder(paths[i])) {
            char *folder = xformat("%s%s", paths[i], ends_with(paths[i], "/") ? "" : "/");
            add_class(&submissions, folder, count == 1);
            free(folder);
            continue;
        }
        if (!path_exists(paths[i])) /* it may be REV:PATH */
            free(locate_source(paths[i], "program"));
        add_submission(&submissions, SUBMISSION_FILE, paths[i], paths[i], NULL, NULL);
    }
    mark_shared_folders(&submissions);
    return submissions;
}

void add_command_submission(struct submissions *submissions, const char *command)
{
    add_submission(submissions, SUBMISSION_COMMAND, command, command, NULL, NULL);
}

void submissions_free(struct submissions *submissions)
{
    for (size_t i = 0; i < submissions->count; i++) {
        free(submissions->submission[i].path);
        free(submissions->submission[i].student);
        free(submissions->submission[i].label);
        free(submissions->submission[i].remark);
    }
    free(submissions->submission);
    names_free(&submissions->left_out);
    *submissions = (struct submissions){0};
}
