/* Turns a PROGRAM into a command line that runs it, building it in the temporary folder. */
#ifndef RUN_BUILD_H
#define RUN_BUILD_H

#include "run/subject.h"

/* What the user has chosen to build with. NULL leaves the usual. */
struct toolchain {
    const char *cc, *cxx, *flags;
};

bool is_c_or_cpp(const char *path);

/* `limits` gives Java its heap, and its stack unless that is 0. Dies if the build fails, except
 * that a failed sanitized build returns NULL. */
char **build_program(const char *path, const struct toolchain *toolchain,
                     const struct limits *limits, enum build kind);

#endif
