#include "stress/grade/submissions.h"
#include "run/compile/compile.h"

#define UNPACKED "-unpacked"

/* Returns NULL if the path has been given before. */
static struct submission *add_submission(struct submissions *submissions, enum submission_kind kind,
                                         const char *path, const char *student)
{
    if (ANY_OF(at, submissions->submission, submissions->count, strcmp(at->path, path) == 0))
        return NULL;
    APPEND(submissions->submission, submissions->count,
           (struct submission){kind, xstrdup(path), xstrdup(path), xstrdup(student),
                               .label = xstrdup(student), .home = xstrdup(path)});
    return &submissions->submission[submissions->count - 1];
}

static bool is_source(const char *path)
{
    return language_of(path) != NULL;
}

static void add_program(struct submissions *submissions, const struct student *student,
                        const struct handed_file *file, bool is_alone)
{
    struct submission *added =
        add_submission(submissions, SUBMISSION_FILE, file->path, student->name);
    if (!added)
        return;
    FREE_ALL(added->usable, added->label, added->home);
    added->home = xstrdup(student->path);
    names_add_all(&added->own, &student->own);
    added->usable = xstrdup(file->usable);
    added->label =
        is_alone ? xstrdup(student->name) : xformat("%s/%s", student->name, file->inside);
    for (int is_near = 1; is_near >= 0; is_near--)
        FOR_EACH (other, student->file, student->file_count)
            if (other != file && is_source(other->usable) &&
                are_in_one_folder(other->usable, file->usable) == is_near)
                names_add(&added->companions, xstrdup(other->usable));
}

static void add_student_without_program(struct submissions *submissions,
                                        const struct student *student)
{
    struct submission *added =
        add_submission(submissions, student->unopened ? SUBMISSION_UNOPENED : SUBMISSION_EMPTY,
                       student->path, student->name);
    if (!added)
        return;
    struct buffer remark = {0};
    buffer_puts(&remark, student->unopened         ? student->unopened
                         : student->file_count > 0 ? "no source in a known language, only "
                                                   : "the folder is empty");
    for (size_t i = 0; i < student->file_count && !student->unopened; i++)
        buffer_printf(&remark, "%s%s", i > 0 ? ", " : "", student->file[i].inside);
    added->remark = buffer_text(&remark);
}

/* An executable counts only where there is no source. */
static void add_student(struct submissions *submissions, const struct student *student)
{
    bool has_source = ANY_OF(file, student->file, student->file_count, is_source(file->usable));
    bool (*is_program)(const char *) = has_source ? is_source : is_built_program;
    size_t programs = SUM_OF(file, student->file, student->file_count, is_program(file->usable));
    if (programs == 0)
        add_student_without_program(submissions, student);
    FOR_EACH (file, student->file, programs > 0 ? student->file_count : 0) {
        bool is_header = ends_with(file->inside, ".h") || ends_with(file->inside, ".hpp");
        if (is_program(file->usable))
            add_program(submissions, student, file, programs == 1);
        else
            names_add(is_header ? &submissions->parts : &submissions->left_out,
                      xformat("%s/%s", student->name, file->inside));
    }
}

/* Unpacking a class often gives a folder that holds nothing but the class's own folder. That is
 * told from a class of one by the name that mazebench advises. Free the result. */
static char *class_folder(const char *path)
{
    char *folder = xformat("%s%s", path, ends_with(path, "/") ? "" : "/");
    AUTO_NAMES entries = list_folder(folder);
    size_t real = entries.count - names_hold(&entries, "__MACOSX");
    for (size_t i = 0; real == 1 && i < entries.count && ends_with(folder, UNPACKED "/"); i++) {
        char *inner = xformat("%s%s/", folder, entries.name[i]);
        bool is_class = is_folder(inner) && strcmp(entries.name[i], "__MACOSX") != 0;
        free(is_class ? folder : inner);
        folder = is_class ? inner : folder;
    }
    return folder;
}

/* `folder` ends in a slash. */
static void add_class(struct submissions *submissions, const char *folder, const char *prefix,
                      const char *only)
{
    struct students students = find_students(folder, prefix, only, &submissions->left_out);
    for (size_t i = 0; i < students.count; i++)
        add_student(submissions, &students.student[i]);
    students_free(&students);
}

/* The student is graded as part of the class, and so keeps the name and all the files. */
static void add_known_student(struct submissions *submissions, const struct mark *mark,
                              const char *path)
{
    AUTO char *home = xstrdup(is_inside(path, mark->home) ? mark->home : path);
    while (ends_with(home, "/") && home[1])
        home[strlen(home) - 1] = '\0';
    AUTO char *folder = xformat("%.*s", (int)(basename(home) - home), home),
              *prefix =
                  xformat("%.*s", (int)(basename(mark->student) - mark->student), mark->student);
    add_class(submissions, *folder ? folder : "./", prefix, basename(home));
}

/* A file that lies loose may include the headers beside it, but for those named like another's
 * source. */
static void add_headers_beside(struct submission *submission)
{
    AUTO char *folder = parent_of(submission->usable);
    AUTO_NAMES beside = list_folder(folder);
    for (size_t i = 0; i < beside.count; i++) {
        const char *name = beside.name[i];
        AUTO char *path = xformat("%s/%s", folder, name);
        if ((ends_with(name, ".h") || ends_with(name, ".hpp")) && is_inside(path, folder) &&
            !ANY_OF(other, beside.name, beside.count,
                    language_of(*other) && strcmp(*other, basename(submission->usable)) != 0 &&
                        strncmp(*other, name, strcspn(name, ".") + 1) == 0))
            names_add(&submission->headers, xstrdup(path));
    }
}

/* The file late/ann.c is handed in by the student ann.c. */
static void adopt_earlier_name(struct submission *submission, const struct roster *roster)
{
    const struct mark *mark =
        FIRST_OF(at, roster->mark, roster->count,
                 strcmp(basename(at->student), basename(submission->student)) == 0 &&
                     is_replaced_by(roster, at, submission->student, submission->home));
    if (mark && strcmp(submission->student, submission->label) == 0) {
        free(submission->student);
        submission->student = xstrdup(mark->student);
    }
}

/* It is a whole class, as Canvas and Moodle hand one out. */
static _Noreturn void refuse_archive(const char *path)
{
    struct buffer file = {0}, folder = {0};
    char *name = xformat("%.*s" UNPACKED, (int)strcspn(basename(path), "."), basename(path));
    add_shell_word(&file, path);
    add_shell_word(&folder, name);
    const char *from = buffer_text(&file), *to = buffer_text(&folder);
    const char *command = ends_with(path, ".zip") ? xformat("unzip %s -d %s", from, to)
                          : ends_with(path, ".rar") || ends_with(path, ".7z")
                              ? xformat("7z x %s -o%s", from, to)
                              : xformat("mkdir %s && tar -xf %s -C %s", to, from, to);
    die("%s is an archive. Unpack it, and grade the folder: %s && mazebench grade %s", path,
        command, to);
}

static void add_lone_file(struct submissions *submissions, const char *path)
{
    struct submission *added = add_submission(submissions, SUBMISSION_FILE, path, path);
    if (added && !path_exists(path)) {
        free(added->usable);
        added->usable = locate_source(path, "program");
    }
    if (added)
        names_add(&added->own, xstrdup(added->usable));
}

struct submissions find_submissions(char *const *paths, size_t count, const struct roster *roster)
{
    struct submissions submissions = {0};
    FOR_EACH (path, paths, count) {
        const struct mark *owner = owner_of_path(roster, *path);
        AUTO char *folder = !owner && is_folder(*path) ? class_folder(*path) : NULL;
        if (owner)
            add_known_student(&submissions, owner, *path);
        else if (folder)
            add_class(&submissions, folder, count == 1 ? "" : folder, NULL);
        else if (count == 1 && is_archive(basename(*path)) && path_exists(*path))
            refuse_archive(*path);
        else
            add_lone_file(&submissions, *path);
    }
    FOR_EACH (at, submissions.submission, submissions.count) {
        if (is_c_or_cpp(at->usable) && names_hold(&at->own, at->usable))
            add_headers_beside(at);
        adopt_earlier_name(at, roster);
    }
    FOR_EACH (at, submissions.submission, submissions.count)
        at->shares_folder = ANY_OF(other, submissions.submission, submissions.count,
                                   strcmp(at->student, other->student) != 0 &&
                                       are_in_one_folder(at->usable, other->usable));
    return submissions;
}

const struct submission *successor_of(const struct mark *mark, const struct roster *roster,
                                      const struct submissions *submissions)
{
    return FIRST_OF(at, submissions->submission, submissions->count,
                    is_replaced_by(roster, mark, at->student, at->home));
}

void add_command_submission(struct submissions *submissions, const char *command)
{
    add_submission(submissions, SUBMISSION_COMMAND, command, command);
}

void submissions_free(struct submissions *submissions)
{
    FOR_EACH (at, submissions->submission, submissions->count) {
        FREE_ALL(at->path, at->usable, at->student, at->label, at->remark, at->home);
        names_free(&at->companions);
        names_free(&at->own);
        names_free(&at->headers);
    }
    free(submissions->submission);
    names_free(&submissions->left_out);
    names_free(&submissions->parts);
}
