/* One --flags may serve programs in several languages. Each compiler is asked which of them it
 * takes. */
#ifndef RUN_COMPILE_USER_FLAGS_H
#define RUN_COMPILE_USER_FLAGS_H

#include "run/subject.h"

/* Sets `flags_of` for the languages whose bits are in `present`, if there are several. Dies of a
 * flag that none of their compilers takes. */
void divide_flags(struct toolchain *toolchain, unsigned present);

#endif
