#include "stress/grade/submissions.h"

#include <fnmatch.h>
#include <regex.h>

enum { MOST_GROUPS = 6 };

/* Returns the texts of the pattern's groups, from 0 for the whole, or none if it does not match. */
static struct names match(const char *pattern, const char *text)
{
    regex_t regex;
    regmatch_t group[MOST_GROUPS];
    struct names texts = {0};
    if (regcomp(&regex, pattern, REG_EXTENDED) != 0)
        die("out of memory: could not compile a pattern");
    bool matches = regexec(&regex, text, MOST_GROUPS, group, 0) == 0;
    for (size_t i = 0; matches && i < MOST_GROUPS; i++)
        names_add(&texts,
                  xformat("%.*s", group[i].rm_eo - group[i].rm_so, text + MAX(group[i].rm_so, 0)));
    regfree(&regex);
    return texts;
}

static struct exported exported_as(const struct names *part, size_t id)
{
    return (struct exported){xstrdup(part->name[1]), xstrdup(part->name[id]),
                             xstrdup(part->name[5]), NULL};
}

/* Full Name_ID_assignsubmission_file_FILE. Typed text has "onlinetext" in place of "file". */
static struct exported as_moodle(const char *name)
{
    AUTO_NAMES part = match("^(.+)_([0-9]+)_assignsubmission_(file|onlinetext)(_(.*))?$", name);
    return part.count > 0 ? exported_as(&part, 2) : (struct exported){0};
}

/* No two of Canvas's files have one number, as cs_101_2026_ann.c and cs_101_2026_bob.c do. */
static bool has_own_number(const struct names *entries, const char *name, const char *file)
{
    size_t length = strlen(name) - strlen(file);
    return SUM_OF(entry, entries->name, entries->count, strncmp(*entry, name, length) == 0) == 1;
}

/* lastfirst[_LATE]_USERID_FILEID_FILE */
static struct exported as_canvas(const struct names *entries, const char *name)
{
    AUTO_NAMES part = match("^([^_]+)(_LATE|_late)?_([0-9]{3,})_([0-9]{3,})_(.+)$", name);
    struct exported exported = {0};
    if (part.count > 0 && has_own_number(entries, name, part.name[5]))
        exported = exported_as(&part, 3);
    names_free(&part);
    part = match("^(.+)-[0-9]+(\\.[^.]+)$", exported.file ? exported.file : "");
    if (part.count > 0) {
        exported.numbered = exported.file;
        exported.file = xformat("%s%s", part.name[1], part.name[2]);
    }
    return exported;
}

/* If two of a student's files would have one name, the numbers were the student's own. */
static void keep_needed_numbers(struct exported *all, size_t count)
{
    AUTO bool *clashes = xcalloc(count, sizeof *clashes);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; all[i].numbered && j < count; j++)
            clashes[i] |= j != i && all[j].id && strcmp(all[i].id, all[j].id) == 0 &&
                          strcmp(all[i].file, all[j].file) == 0;
    for (size_t i = 0; i < count; i++) {
        if (!clashes[i])
            continue;
        free(all[i].file);
        all[i].file = all[i].numbered;
        all[i].numbered = NULL;
    }
}

struct exported *read_export_names(const struct names *entries)
{
    struct exported *all = xcalloc(entries->count, sizeof *all);
    for (size_t i = 0; i < entries->count; i++) {
        all[i] = as_moodle(entries->name[i]);
        if (!all[i].student)
            all[i] = as_canvas(entries, entries->name[i]);
    }
    keep_needed_numbers(all, entries->count);
    return all;
}

void exported_free(struct exported *exported, size_t count)
{
    FOR_EACH (at, exported, count)
        FREE_ALL(at->student, at->id, at->file, at->numbered);
    free(exported);
}

static bool matches_any(const char *name, const char *const *patterns, size_t count)
{
    return ANY_OF(pattern, patterns, count, fnmatch(*pattern, name, FNM_CASEFOLD) == 0);
}

/* What archivers, editors and build tools leave behind. Some of it holds sources of its own. Python
 * marks its environments, whatever they are called. */
static bool is_clutter(const char *path)
{
    static const char *const patterns[] = {"__MACOSX",      "__pycache__",  "CMakeFiles",
                                           "cmake-build-*", "node_modules", "site-packages",
                                           "Thumbs.db",     "desktop.ini",  "tempCodeRunnerFile.*"};
    return matches_any(basename(path), patterns, COUNT_OF(patterns)) ||
           exists_in(path, "pyvenv.cfg");
}

/* What a teacher keeps beside the submissions, and what building them leaves there. */
static bool is_nobodys_work(const char *name)
{
    static const char *const patterns[] = {
        "README*", "Makefile", "CMakeLists.txt", "index.html", "input*",
        "output*", "sample*",  "*.md",           "*.csv",      "*.xlsx",
        "*.json",  "*.in",     "*.out",          "*.ans",      "*.log",
        "*.sh",    "*.o",      "*.class",        "*.h",        "*.hpp",
        "*~"};
    return matches_any(name, patterns, COUNT_OF(patterns));
}

bool is_archive(const char *name)
{
    static const char *const patterns[] = {"*.zip", "*.rar", "*.7z", "*.tar", "*.tgz", "*.tar.*"};
    return matches_any(name, patterns, COUNT_OF(patterns));
}

/* The permission alone says little: every file has it on a Windows disk, and so has the teacher's
 * own script. A name with a dot is a.out, an object or a library. */
bool is_built_program(const char *path)
{
    AUTO_BUFFER text = {0};
    return !strchr(basename(path), '.') && access(path, R_OK | X_OK) == 0 &&
           read_plain_file(path, &text) && text_begins(&text, "\177ELF");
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
    AUTO char *lower_first = in_lower_case(first), *lower_second = in_lower_case(second);
    int order = strverscmp(lower_first, lower_second);
    return order ? order : strcmp(first, second);
}

/* In the order of a class list: alice before Bob, and s2 before s10. */
static struct names entries_of(const char *folder)
{
    struct names entries = list_folder(folder);
    SORT(entries.name, entries.count, by_name_and_number);
    return entries;
}

static char *why_unopened(const char *path)
{
    if (!is_folder(path))
        return is_archive(basename(path)) ? xformat("%s is an archive: unpack it first", path)
                                          : NULL;
    return access(path, R_OK | X_OK) == 0
               ? NULL
               : xformat("cannot read the folder %s: %s", path, strerror(errno));
}

/* `inside` is empty for the student's own folder. Links to folders below it are not followed, as
 * they may loop. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the folders
static void add_work(struct student *student, const char *path, const char *inside,
                     struct names *left_out)
{
    struct stat status;
    char *unopened = why_unopened(path);
    if (unopened) {
        free(student->unopened);
        student->unopened = unopened;
    }
    /* A link may lead to anybody's file. */
    bool is_own = ANY_OF(own, student->own.name, student->own.count, is_inside(path, *own));
    if (*inside && (is_clutter(path) || !is_own)) {
        names_add(left_out, xformat("%s/%s", student->name, inside));
    } else if (!unopened && (!*inside || (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)))) {
        AUTO_NAMES entries = entries_of(path);
        for (size_t i = 0; i < entries.count; i++) {
            AUTO char *deeper = xformat("%s/%s", path, entries.name[i]),
                      *name = xformat("%s%s%s", inside, *inside ? "/" : "", entries.name[i]);
            add_work(student, deeper, name, left_out);
        }
    } else if (*inside) {
        APPEND(student->file, student->file_count,
               (struct handed_file){xstrdup(path), xstrdup(inside), xstrdup(path)});
    }
}

/* Files include and import each other by the names that the student gave them. One that cannot be
 * read stays, so that its own row reports that. */
static void restore_name(struct student *student, const struct exported *exported)
{
    struct handed_file *file = &student->file[student->file_count - 1];
    AUTO_BUFFER text = {0};
    if (access(file->path, R_OK) != 0 || !read_plain_file(file->path, &text))
        return;
    if (!student->copies)
        names_add(&student->own, xstrdup(student->copies = make_staging_folder(temp_folder())));
    write_in(student->copies, exported->file, &text);
    if (exported->numbered)
        write_in(student->copies, exported->numbered, &text);
    free(file->usable);
    file->usable = xformat("%s/%s", student->copies, exported->file);
}

/* Two with one name are told apart by their ids. */
static char *name_in_export(const struct exported *all, size_t count, const struct exported *own)
{
    FOR_EACH (at, all, count)
        if (at->id && strcmp(at->student, own->student) == 0 && strcmp(at->id, own->id) != 0)
            return xformat("%s (%s)", own->student, own->id);
    return xstrdup(own->student);
}

/* Takes over the name. */
static struct student *student_named(struct students *students, char *name, const char *path)
{
    FOR_EACH (known, students->student, students->count)
        if (strcmp(known->name, name) == 0) {
            free(name);
            return known;
        }
    APPEND(students->student, students->count, (struct student){name, .path = xstrdup(path)});
    return &students->student[students->count - 1];
}

/* Whether the class's folder also has this student's source or subfolder: bob.cpp beside the
 * executable bob, or bob/ beside bob.zip. */
static bool is_also_there(const char *folder, const struct names *entries, const char *name)
{
    const char *tar = strstr(name, ".tar."), *dot = tar ? tar : strrchr(name, '.');
    size_t stem = dot ? (size_t)(dot - name) : strlen(name);
    AUTO char *namesake = xformat("%s%.*s", folder, (int)stem, name);
    return is_folder(namesake) ||
           ANY_OF(other, entries->name, entries->count,
                  strncmp(*other, name, stem) == 0 && *other + stem == strrchr(*other, '.') &&
                      language_of(*other));
}

static bool is_students_own(const char *folder, const struct names *entries, const char *path)
{
    const char *name = basename(path);
    if (is_clutter(path))
        return false;
    return is_folder(path) || language_of(name) ||
           (!is_nobodys_work(name) && !is_also_there(folder, entries, name));
}

static void add_entry(struct student *student, const char *path, const struct exported *exported,
                      struct names *left_out)
{
    size_t files_before = student->file_count;
    bool is_renamed = exported->id && *exported->file && !is_folder(path);
    names_add(&student->own, xstrdup(path));
    const char *name = is_renamed ? exported->file : basename(path);
    add_work(student, path, is_folder(path) ? "" : name, left_out);
    if (is_renamed && student->file_count > files_before && !is_built_program(path))
        restore_name(student, exported);
}

struct students find_students(const char *folder, const char *prefix, const char *only,
                              struct names *left_out)
{
    struct students students = {0};
    AUTO_NAMES entries = entries_of(folder);
    struct exported *exported = read_export_names(&entries);
    size_t chosen = index_among(only, (const char *const *)entries.name, entries.count);
    const char *id = chosen < entries.count ? exported[chosen].id : NULL;
    for (size_t i = 0; i < entries.count; i++) {
        const struct exported *own = &exported[i];
        if (only && i != chosen && !(id && own->id && strcmp(own->id, id) == 0))
            continue;
        AUTO char *path = xformat("%s%s", folder, entries.name[i]);
        AUTO char *name =
            own->id ? name_in_export(exported, entries.count, own) : xstrdup(entries.name[i]);
        char *full_name = xformat("%s%s", prefix, name);
        if (only || own->id || is_students_own(folder, &entries, path))
            add_entry(student_named(&students, full_name, path), path, own, left_out);
        else
            names_add(left_out, full_name);
    }
    exported_free(exported, entries.count);
    return students;
}

void students_free(struct students *students)
{
    FOR_EACH (at, students->student, students->count) {
        FOR_EACH (file, at->file, at->file_count)
            FREE_ALL(file->path, file->inside, file->usable);
        FREE_ALL(at->file, at->name, at->path, at->copies, at->unopened);
        names_free(&at->own);
    }
    free(students->student);
}
