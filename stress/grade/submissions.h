/* Whose work is to be graded, and how it is kept apart. */
#ifndef STRESS_GRADE_SUBMISSIONS_H
#define STRESS_GRADE_SUBMISSIONS_H

#include "run/subject.h"

/* roster.c: The marks that a CSV file or a folder of feedback holds already, and whose they are.
 * Grading again replaces a student's own marks and no others. docs/grade.md has the rules. */

struct mark {
    char *student, *program; /* as in a submission; the program is empty if it is not known */
    char *home;              /* the student's file or subfolder in the class's folder */
    char *stored;            /* its row in the CSV, or the name of its page */
    bool is_judged;
};

enum { SETUP_DIGITS = 8 };

struct roster {
    const char *path;
    char setup[SETUP_DIGITS + 1]; /* a hash of the tests and the limits; empty if not known */
    struct mark *mark;
    size_t count;
};

/* Takes over `stored`. */
void roster_add(struct roster *roster, const char *student, const char *program, char *stored,
                bool is_judged);
void roster_free(struct roster *roster);
#define AUTO_ROSTER __attribute__((cleanup(roster_free))) struct roster

/* The mark of a student whose work holds this path, or whose subfolder has its name; or NULL. */
const struct mark *owner_of_path(const struct roster *roster, const char *path);
/* Whether the mark is that of the student who has now handed in this file or subfolder. */
bool is_replaced_by(const struct roster *roster, const struct mark *mark, const char *student,
                    const char *home);

/* students.c: Sorts what a class's folder holds by student. */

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
 * work, and the folders of tools. Given `only`, it finds just the student of that entry. */
struct students find_students(const char *folder, const char *prefix, const char *only,
                              struct names *left_out);
void students_free(struct students *students);

bool is_archive(const char *name);

bool is_built_program(const char *path);

/* An entry as Canvas or Moodle names it. All is NULL for one that is named in neither way. */
struct exported {
    char *student, *id;
    char *file;     /* the name that the student gave it; empty for a folder of Moodle's */
    char *numbered; /* the name with the "-1" that Canvas may have added, or NULL */
};

/* One for each of a folder's entries. */
struct exported *read_export_names(const struct names *entries);
void exported_free(struct exported *exported, size_t count);

/* submissions.c: Finds the programs in what a class has handed in. docs/grade.md has the rules. */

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
    char *student; /* the name in an export, or of the entry in the class's folder; or the path */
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

/* containment.c: Decides what each student's sandbox holds: the student's own files and the
 * language's tools. */

struct containment {
    struct names setters; /* the sources of the reference, the checker and the validator */
    struct names hidden;  /* the teacher's files, and the class as a whole */
    struct names tools[LANGUAGE_COUNT + 1]; /* from find_tools.sh; the last for executables */
};

/* Asks the tools of the submissions' languages where they are. */
void find_tools(struct containment *containment, const struct submissions *submissions,
                const struct toolchain *toolchain);
/* For the job that grades the submission, and lasts as long. */
const struct sandbox *sandbox_for(const struct containment *containment,
                                  const struct submission *submission,
                                  const struct toolchain *toolchain);
void containment_free(struct containment *containment);

#endif
