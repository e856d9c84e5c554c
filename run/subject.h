/* Something under test: a built-in solver or an outside program. Fuzzing, shrinking, hunting and
 * benchmarking see both through this. */
#ifndef RUN_SUBJECT_H
#define RUN_SUBJECT_H

#include "run/outcome.h"
#include "solvers/solver.h"

struct subject {
    char *name;                  /* the solver's name, or the path or command as the user gave it */
    const struct solver *solver; /* NULL for a program */

    char **argv;          /* runs the program from any folder, unless it is a command */
    bool is_command;      /* a shell command, which runs in the user's own folder */
    bool is_sanitized;    /* the second build of a source, under the same name */
    bool counts_blocks;   /* prints BLOCK_COUNT_MARK and a number on standard error as it exits */
    struct limits limits; /* for one maze of the statement's size */
    struct ended idle;    /* what it takes to start and stop */
};

#define BLOCK_COUNT_MARK "mazebench-blocks: "

struct subjects {
    struct subject *subject;
    size_t count;
};

/* A zeroed struct gives the defaults. */
struct program_options {
    struct limits limits; /* zero for the judge's */
    const char *judge;    /* "hdu", or NULL */
    const char *cc, *cxx, *flags;
    bool sanitize;     /* add a sanitized subject after each C or C++ source */
    bool count_blocks; /* build C and C++ sources with a counter of basic blocks */
};

void subjects_add_solver(struct subjects *subjects, const struct solver *solver);
/* Builds a source if need be. A failed build shows the compiler's message and dies. */
void subjects_add_program(struct subjects *subjects, const char *path,
                          const struct program_options *options);
void subjects_add_command(struct subjects *subjects, const char *command,
                          const struct program_options *options);
void subjects_free(struct subjects *subjects);

/* Runs a program in an empty scratch folder. If it leaves a file there, and `stray_file` is not
 * NULL, that gets the name, for the caller to free. */
struct outcome subject_run(const struct subject *subject, const struct buffer *input,
                           struct limits limits, char **stray_file);

/* Adds the arguments that name this subject on a command line. */
void add_subject_arguments(struct buffer *out, const struct subject *subject);

#endif
