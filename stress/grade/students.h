/* Sorts what a class's folder holds by student. */
#ifndef STRESS_GRADE_STUDENTS_H
#define STRESS_GRADE_STUDENTS_H

#include "core/files.h"

struct handed_file {
    char *path;   /* where the teacher has it */
    char *inside; /* its name among the student's files */
    char *usable; /* `path`, or a copy under the name that the student gave it */
};

struct student {
    char *name;
    char *path;       /* of the first file or folder */
    char *copies;     /* the folder that holds such copies, or NULL */
    struct names own; /* what the student handed in, and those copies */
    char *unopened;   /* why some of the work could not be searched, or NULL */
    struct handed_file *file;
    size_t file_count;
};

struct students {
    struct student *student;
    size_t count;
};

/* `folder` ends in a slash, and each name begins with `prefix`. Adds to `left_out` what is nobody's
 * work, and the folders of tools. Unless `only` is NULL, it finds just the student of that entry.
 */
struct students find_students(const char *folder, const char *prefix, const char *only,
                              struct names *left_out);
void students_free(struct students *students);

bool is_archive(const char *name);

bool is_built_program(const char *path);

/* The names that Canvas and Moodle give to what they export. */

/* All NULL for an entry that is named in neither way. */
struct exported {
    char *student, *id;
    char *file;     /* the name that the student gave it; empty for a folder of Moodle's */
    char *numbered; /* the name with the "-1" that Canvas may have added, or NULL */
};

/* One for each of a folder's entries. */
struct exported *read_export_names(const struct names *entries);
void exported_free(struct exported *exported, size_t count);

#endif
