/* The vector operations that solvers use. Each instruction set has a header that gives the same
 * few.
 *
 * A `vector` is 32 unsigned bytes, seen as four rows of eight. Code that uses one is marked
 * VECTOR_CODE, and runs only if vectors_work(). Without HAS_VECTORS there are none. A file that
 * defines USES_AVX512 first has that code compiled for AVX-512, whose REGISTER_BYTES are 64. */
#ifndef SOLVERS_FAST_VECTOR_VECTOR_H
#define SOLVERS_FAST_VECTOR_VECTOR_H

#include "../../common/grid.h"

#define UNROLLED(i, count)                                                                         \
    _Pragma("GCC unroll 16") for (int i = 0; i < (count); i++) // NOLINT(bugprone-macro-parentheses)

#define VECTOR_INLINE VECTOR_CODE ALWAYS_INLINE

#if defined(__x86_64__) && defined(__GNUC__)
#include "avx2.h"
#elif defined(__aarch64__) && defined(__AARCH64EL__) && defined(__GNUC__)
#include "neon.h"
#else
#define vectors_work() false
#endif

#endif
