/* Subjects that run as processes of their own: sources, executables and shell commands. */
#ifndef RUN_PROGRAM_H
#define RUN_PROGRAM_H

#include "run/build.h"

/* A file runs in an empty scratch folder. A command runs in the user's own. */
extern const struct subject_kind program_kind, command_kind;

/* A zeroed struct gives the defaults. */
struct program_options {
    struct toolchain toolchain;
    struct limits limits; /* zero for the judge's */
    const char *judge;    /* "hdu", or NULL */
    bool sanitize;        /* build C and C++ sources with sanitizers too */
};

/* These build a source if need be, and start the program once. They die if either fails. */
struct subject program_subject(const char *path, const struct program_options *options);
struct subject command_subject(const char *command, const struct program_options *options);
/* A C or C++ source, built with a counter of basic blocks. */
struct subject counting_subject(const char *path, const struct program_options *options);

/* A solver as the program `mazebench solve`. */
struct subject solver_as_program(const struct subject *solver);

#endif
