/* Finds the programs in what a class has handed in. docs/grade.md has the rules. */
#ifndef STRESS_GRADE_SUBMISSIONS_H
#define STRESS_GRADE_SUBMISSIONS_H

#include "core/files.h"

enum submission_kind {
    SUBMISSION_FILE,
    SUBMISSION_COMMAND,
    SUBMISSION_EMPTY,    /* a student's folder with no program in it */
    SUBMISSION_UNOPENED, /* an archive, or a folder that cannot be read */
};

struct submission {
    enum submission_kind kind;
    char *path;    /* or the command */
    char *student; /* the file or subfolder in the class's folder; else the path */
    char *label;   /* the student, and which program if there are several */
    char *remark;  /* why there is no program, or which sources were taken for parts; or NULL */
    bool shares_folder; /* with another student's file */
};

struct submissions {
    struct submission *submission;
    size_t count;
    struct names left_out; /* the files in a class's folder that are no programs */
};

/* A file is one submission, and a folder holds a file or a subfolder for each student. Dies if a
 * path does not exist. */
struct submissions find_submissions(char *const *paths, size_t count);
void add_command_submission(struct submissions *submissions, const char *command);
void submissions_free(struct submissions *submissions);

/* Adds the first few names, with commas between them, and how many more there are. */
void add_some_names(struct buffer *out, const struct names *names);

#endif
