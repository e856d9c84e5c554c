/* Subjects for a SOLVER: a built-in's name, a source, a shared object, or REV:PATH. */
#ifndef RUN_SOLVER_FILE_H
#define RUN_SOLVER_FILE_H

#include "run/subject.h"

/* Builds a source if need be. Dies, saying what to do, unless the file defines one solver. */
struct subject solver_subject(const char *name, const struct problem *problem,
                              const struct toolchain *toolchain);

#endif
