/* Turns a PROGRAM into a command line that runs it, building it in the temporary folder. */
#ifndef RUN_COMPILE_BUILD_H
#define RUN_COMPILE_BUILD_H

#include "run/compile/compiler.h"
#include "run/subject.h"

/* Sets `argv`, or else `build_error`. A failure is shown, unless it is a sanitized build's. The
 * plain build of C or C++ may choose another standard or the old compilers' way, which other builds
 * then follow. `for_machine` gives a virtual machine its heap and its stack. */
void build_program(struct subject *subject, const struct limits *for_machine);

bool builds_empty_program(const struct toolchain *toolchain, const struct language *language,
                          const char *flags);
/* Precompiles <bits/stdc++.h> for the plain C++ builds that begin after it, in this run's jobs too.
 * If that fails, they are only slower. */
void precompile_library(const struct toolchain *toolchain);

/* The compiler and the flags with which a program is built. Its source must come next. */
void add_program_compiler(struct compilation *compilation);

/* Returns the path of a shared object. Dies if the build fails. */
char *build_solver(const struct subject *subject);
/* Returns the path of an executable that calls the descriptor `symbol`, or NULL. */
char *build_sanitized_solver(const struct subject *subject, const char *symbol);

/* Writes what a solver may include, and adds the compiler and the flags for building it. */
void add_solver_compiler(struct compilation *compilation);
/* Its source, then the others of its folder if it is one, or else those of the solvers that it
 * borrows: a declared solver_NAME is taken from a file NAME beside it, as tiles.c takes packed.c.
 */
struct names solver_sources(const struct subject *subject);

/* One --flags may serve programs in several languages. Each compiler is asked which of them it
 * takes. */

/* Sets `flags_of` for the languages whose bits are in `present`, if there are several. Dies of a
 * flag that none of their compilers takes. */
void divide_flags(struct toolchain *toolchain, unsigned present);

#endif
