/* Finds the programs in what a class has handed in. docs/grade.md has the rules. */
#ifndef STRESS_GRADE_SUBMISSIONS_H
#define STRESS_GRADE_SUBMISSIONS_H

#include "core/files.h"

enum submission_kind {
    SUBMISSION_FILE,
    SUBMISSION_COMMAND,
    SUBMISSION_EMPTY,    /* a student's work with no program in it */
    SUBMISSION_UNOPENED, /* an archive, or a folder that cannot be read */
};

struct submission {
    enum submission_kind kind;
    char *path;    /* or the command */
    char *usable;  /* `path`, or a copy to build in its place */
    char *student; /* the name in an export, or that of the file or subfolder in the class's folder;
                      else the path */
    char *label;   /* the student, and which source if there are several */
    char *remark;  /* why there is no program, or NULL */
    struct names companions; /* the student's other sources, the nearest first */
    bool shares_folder;      /* with another student's file */
};

struct submissions {
    struct submission *submission;
    size_t count;
    struct names left_out; /* the files that are no sources */
    struct names parts;    /* headers, and the sources that grading has shown to be no programs */
};

/* A file is one submission, and a folder holds a file or a subfolder for each student. Each of a
 * student's sources is a submission, since only building it shows whether it is a program. Dies if
 * a path does not exist. */
struct submissions find_submissions(char *const *paths, size_t count);
void add_command_submission(struct submissions *submissions, const char *command);
void submissions_free(struct submissions *submissions);

#endif
