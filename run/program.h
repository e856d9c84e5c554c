/* Subjects that run as processes of their own: sources, executables and shell commands. */
#ifndef RUN_PROGRAM_H
#define RUN_PROGRAM_H

#include "run/subject.h"

/* A file runs in an empty scratch folder. A command runs in the user's own. */
extern const struct subject_kind program_kind, command_kind;

/* A zeroed struct gives the defaults. */
struct program_options {
    struct toolchain toolchain;
    struct limits limits; /* zero for the judge's */
    const char *judge;    /* "hdu", or NULL */
    bool is_apart;        /* as in struct subject */
};

/* These build a source if need be, and start the program once. A file that does not build or start
 * is reported on standard error, and gives a subject with a `build_error`, which it is fatal to
 * run.
 */
struct subject program_subject(const char *name, const struct problem *problem,
                               const struct program_options *options);
struct subject command_subject(const char *command, const struct problem *problem,
                               const struct program_options *options);
/* A C or C++ program built another way. `argv` is NULL if it does not build that way. */
struct subject rebuilt_program(const struct subject *plain, enum build build);

/* For a kind of subject that has an input format of its own. */
struct outcome run_in_scratch_folder(const struct subject *subject, const struct buffer *input,
                                     struct limits limits);

/* A solver as the program `mazebench solve`. */
struct subject solver_as_program(const struct subject *solver, const struct problem *problem);

/* Sets `sanitized` for a program or a solver file in C or C++. If the sanitizers cannot start here,
 * or the source does not build with them, it only says so. */
void add_sanitized_build(struct subject *subject);

#endif
