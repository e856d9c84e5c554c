/* Finds the programs in what a class has handed in. docs/grade.md has the rules. */
#ifndef STRESS_GRADE_SUBMISSIONS_H
#define STRESS_GRADE_SUBMISSIONS_H

#include "core/files.h"
#include "stress/grade/roster.h"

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
    char *home;    /* the file or subfolder in the class's folder, or else `path` */
    struct names own;        /* the files and folders that are the student's */
    struct names headers;    /* beside a loose file, which are for anybody */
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
 * a path does not exist. A path that the roster knows as a student's is that student's. */
struct submissions find_submissions(char *const *paths, size_t count, const struct roster *roster);
/* The submission whose student has this mark, or NULL. */
const struct submission *successor_of(const struct mark *mark, const struct roster *roster,
                                      const struct submissions *submissions);
void add_command_submission(struct submissions *submissions, const char *command);
void submissions_free(struct submissions *submissions);

#endif
