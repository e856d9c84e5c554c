/* The second build of a C or C++ source, with AddressSanitizer and UBSan. */
#ifndef RUN_SANITIZED_H
#define RUN_SANITIZED_H

#include "run/subject.h"

/* Sets `sanitized` for a program or a solver file in C or C++. If the sanitizers cannot start here,
 * or the source does not build with them, it only says so. */
void add_sanitized_build(struct subject *subject);

#endif
