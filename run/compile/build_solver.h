/* Builds a solver file in the temporary folder. */
#ifndef RUN_COMPILE_BUILD_SOLVER_H
#define RUN_COMPILE_BUILD_SOLVER_H

#include "run/compile/compiler.h"

/* Returns the path of a shared object. Dies if the build fails. */
char *build_solver(const struct subject *subject);
/* Returns the path of an executable that calls the descriptor `symbol`, or NULL. */
char *build_sanitized_solver(const struct subject *subject, const char *symbol);

/* Writes what a solver may include, and adds the compiler and the flags for building it. */
void add_solver_compiler(struct compilation *compilation);
/* Its source, then those of the solvers that it borrows: a declared solver_NAME is taken from a
 * file NAME beside it, as tiles.c takes packed.c. */
struct names solver_sources(const struct subject *subject);

#endif
