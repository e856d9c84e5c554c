/* Turns a PROGRAM into a command line that runs it, building it in the temporary folder. */
#ifndef RUN_BUILD_H
#define RUN_BUILD_H

#include "run/subject.h"

enum build_kind { BUILD_PLAIN, BUILD_SANITIZED, BUILD_COUNTING };

bool is_c_or_cpp(const char *path);

/* Dies if the build fails, except that a failed sanitized build returns NULL. */
char **build_program(const char *path, const struct program_options *options,
                     const struct limits *limits, enum build_kind kind);

#endif
