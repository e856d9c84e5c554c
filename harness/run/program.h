/* Subjects that run as processes of their own: sources, executables and shell commands. */
#ifndef RUN_PROGRAM_H
#define RUN_PROGRAM_H

#include "core/files.h"
#include "run/subject.h"

/* A file runs in an empty scratch folder. A command runs in the user's own. */
extern const struct subject_kind program_kind, command_kind;

/* A zeroed struct gives the defaults. */
struct program_options {
    struct toolchain toolchain;
    struct limits limits; /* zero for the judge's */
    const char *judge;    /* "hdu", or NULL */
    bool is_apart;        /* as in struct subject, as is the next */
    const struct names *companions;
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

/* Makes a folder to run in, in which the problem's input files lead to standard input. */
void make_run_folder(const char *folder, const struct problem *problem);
/* Makes each of a problem's file names a link to `target`. */
void link_files(const char *folder, const file_name *names, const char *target);
/* For a kind of subject that has an input format of its own. */
struct outcome run_in_scratch_folder(const struct subject *subject, const struct problem *problem,
                                     const struct buffer *input, struct limits limits);

/* A solver as the program `mazebench solve`. */
struct subject solver_as_program(const struct subject *solver, const struct problem *problem);

/* Starts on the sanitized builds of these programs in a job, while the caller makes the plain ones.
 */
void begin_sanitized_builds(char *const *paths, size_t count, const struct toolchain *toolchain);
/* Sets `sanitized` for a program or a solver file in C or C++. If the sanitizers cannot start here,
 * or the source does not build with them, it only says so. */
void add_sanitized_build(struct subject *subject);

#endif
