/* A register of doubles, for AVX2, for NEON, or with DOUBLES_USE_AVX512 defined for that. Code that
 * uses one is marked DOUBLES_CODE. */
#ifndef SOLVERS_FAST_VECTOR_DOUBLES_H
#define SOLVERS_FAST_VECTOR_DOUBLES_H

#include "vector.h"

#if defined(HAS_NEON)
#define DOUBLES 2
#define DOUBLES_CODE
#define LEAST_DOUBLES(a, b) vminq_f64(a, b)
#define ANY_BIT(a) (vmaxvq_u32((uint32x4_t)(a)) != 0)
#elif defined(DOUBLES_USE_AVX512)
#define DOUBLES 8
#define DOUBLES_CODE __attribute__((target("avx512bw,avx512vl,avx512dq")))
#define LEAST_DOUBLES(a, b) _mm512_min_pd(a, b)
#define ANY_BIT(a) (_mm512_test_epi32_mask((__m512i)(a), (__m512i)(a)) != 0)
#else
#define DOUBLES 4
#define DOUBLES_CODE VECTOR_CODE
#define LEAST_DOUBLES(a, b) _mm256_min_pd(a, b)
#define ANY_BIT(a) (!_mm256_testz_si256((__m256i)(a), (__m256i)(a)))
#endif

#define DOUBLES_INLINE DOUBLES_CODE static inline __attribute__((always_inline))

typedef double doubles __attribute__((vector_size(DOUBLES * sizeof(double))));
/* What a comparison gives: all ones in the lanes for which it holds. */
typedef int64_t double_bits __attribute__((vector_size(sizeof(doubles))));

DOUBLES_INLINE doubles all_doubles(double value)
{
    return (doubles){0} + value;
}

DOUBLES_INLINE doubles doubles_chosen(double_bits where, doubles there, doubles elsewhere)
{
    return (doubles)((where & (double_bits)there) | (~where & (double_bits)elsewhere));
}

/* An index counts through the lanes of `a`, and then those of `b`. */
DOUBLES_INLINE doubles doubles_picked(doubles a, doubles b, double_bits index)
{
#ifdef __clang__
    doubles picked = a;
    UNROLLED(i, DOUBLES) picked[i] = (index[i] < DOUBLES ? a : b)[index[i] % DOUBLES];
    return picked;
#else
    return __builtin_shuffle(a, b, index);
#endif
}

#endif
