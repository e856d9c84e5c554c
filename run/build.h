/* Turns a PROGRAM into a command line that runs it, building it in the temporary folder. */
#ifndef RUN_BUILD_H
#define RUN_BUILD_H

#include "run/compiler.h"

/* Sets `argv`, or else `build_error`. A failure is shown, unless it is a sanitized build's.
 * `for_java` gives the JVM its heap, and its stack unless that is 0. */
void build_program(struct subject *subject, const struct limits *for_java);

/* The compiler and the flags with which a C, C++ or Rust program is built. */
void add_program_compiler(struct compilation *compilation);

#endif
