/* Turns a PROGRAM into a command line that runs it, building it in the temporary folder. */
#ifndef RUN_BUILD_H
#define RUN_BUILD_H

#include "run/compiler.h"

/* Dies if the build fails, except that a failed sanitized build returns NULL. `for_java` gives the
 * JVM its heap, and its stack unless that is 0. */
char **build_program(const struct subject *subject, const struct limits *for_java);

/* The compiler and the flags with which a C, C++ or Rust program is built. */
void add_program_compiler(struct compilation *compilation);

#endif
