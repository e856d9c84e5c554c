#include "stress/grade/submissions.h"

/* The part of the program's path that ends in the student's name, or else all of it. */
static char *home_of(const char *student, const char *program)
{
    const char *own = basename(student);
    for (const char *entry = program, *end = NULL; *entry; entry = end + (*end == '/')) {
        end = strchrnul(entry, '/');
        AUTO char *name = xformat("%.*s", (int)(end - entry), entry);
        struct exported *exported = read_export_names(&(struct names){&name, 1});
        bool is_home = exported->student
                           ? strncmp(own, exported->student, strlen(exported->student)) == 0
                           : strcmp(own, name) == 0;
        exported_free(exported, 1);
        if (is_home)
            return xformat("%.*s", (int)(end - program), program);
    }
    return xstrdup(program);
}

void roster_add(struct roster *roster, const char *student, const char *program, char *stored,
                bool is_judged)
{
    struct mark mark = {xstrdup(student), xstrdup(program), home_of(student, program),
                        .is_judged = is_judged};
    mark.stored = stored;
    APPEND(roster->mark, roster->count, mark);
}

void roster_free(struct roster *roster)
{
    FOR_EACH (mark, roster->mark, roster->count)
        FREE_ALL(mark->student, mark->program, mark->home, mark->stored);
    free(roster->mark);
}

const struct mark *owner_of_path(const struct roster *roster, const char *path)
{
    const struct mark *namesake = NULL;
    AUTO char *real = realpath(path, NULL);
    FOR_EACH (mark, roster->mark, real ? roster->count : 0) {
        if (is_inside(path, mark->home))
            return mark;
        if (is_folder(path) && strcmp(basename(real), mark->student) == 0)
            namesake = mark;
    }
    return namesake;
}

/* The name of a file that was graded alone may well be main.c, which tells nobody apart. */
static bool is_known_by_name(const struct roster *roster, const struct mark *mark)
{
    return !*mark->program || !language_of(mark->student) ||
           ANY_OF(other, roster->mark, roster->count,
                  strcmp(other->student, mark->student) != 0 &&
                      are_in_one_folder(other->home, mark->home));
}

/* ann.c, ann.py, ann.zip and the folder ann have one stem, and ann.lee.c another. */
static size_t stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    bool has_extension =
        dot && (language_of(name) || is_archive(name) || strcasecmp(dot, ".pdf") == 0);
    return has_extension ? (size_t)(dot - name) : strlen(name);
}

static bool have_one_stem(const char *name, const char *other)
{
    return stem_length(name) == stem_length(other) && strncmp(name, other, stem_length(name)) == 0;
}

enum likeness { ANOTHER_STUDENT, STEM_ELSEWHERE, NAME_ELSEWHERE, SAME_STUDENT };

static enum likeness likeness_of(const struct roster *roster, const struct mark *mark,
                                 const char *student, const char *home)
{
    bool has_name = strcmp(basename(mark->student), basename(student)) == 0;
    if (strcmp(mark->home, home) == 0 || is_same_file(mark->home, home))
        return SAME_STUDENT;
    if (!have_one_stem(basename(mark->student), basename(student)))
        return ANOTHER_STUDENT;
    if (are_in_one_folder(mark->home, home))
        return has_name || !path_exists(mark->home) || is_archive(mark->home) ? SAME_STUDENT
                                                                              : ANOTHER_STUDENT;
    return !is_known_by_name(roster, mark) ? ANOTHER_STUDENT
           : has_name                      ? NAME_ELSEWHERE
                                           : STEM_ELSEWHERE;
}

/* A name in another folder counts only if no other student's is as like it. */
bool is_replaced_by(const struct roster *roster, const struct mark *mark, const char *student,
                    const char *home)
{
    enum likeness likeness = likeness_of(roster, mark, student, home);
    if (likeness == ANOTHER_STUDENT || likeness == SAME_STUDENT)
        return likeness == SAME_STUDENT;
    return !ANY_OF(other, roster->mark, roster->count,
                   strcmp(other->home, mark->home) != 0 &&
                       likeness_of(roster, other, student, home) >= likeness);
}
