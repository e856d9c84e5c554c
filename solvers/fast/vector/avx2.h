/* vector.h for x86-64. It is chosen at run time, so one binary runs on any such processor. */
#ifndef SOLVERS_FAST_VECTOR_AVX2_H
#define SOLVERS_FAST_VECTOR_AVX2_H

#include <immintrin.h>

#define HAS_VECTORS
#define HAS_AVX2
#define VECTOR_NAME "avx2"
#define vectors_work() __builtin_cpu_supports("avx2")

#ifdef USES_AVX512
#define VECTOR_CODE __attribute__((target("avx512bw,avx512vl,avx512dq")))
#define REGISTER_BYTES 64
#define WHOLE(a) ((__m512i)(a))
#define ON_REGISTER(name) _mm512_##name
#define ANY_BIT(a) (_mm512_test_epi32_mask(WHOLE(a), WHOLE(a)) != 0)
#else
#define VECTOR_CODE __attribute__((target("avx2")))
#define REGISTER_BYTES 32
#define WHOLE(a) ((__m256i)(a))
#define ON_REGISTER(name) _mm256_##name
#define ANY_BIT(a) (!_mm256_testz_si256(WHOLE(a), WHOLE(a)))
#endif

#define LEAST_DOUBLES(a, b) ON_REGISTER(min_pd)(a, b)

typedef __m256i vector;

static inline bool avx512_works(void)
{
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512dq");
}

#define OPERATION(name, parameters, expression)                                                    \
    VECTOR_INLINE vector name parameters                                                           \
    {                                                                                              \
        return expression;                                                                         \
    }

OPERATION(vec_all, (uint8_t byte), _mm256_set1_epi8((char)byte))
/* A row's first byte is the lowest of its word. */
OPERATION(vec_rows, (uint64_t row0, uint64_t row1, uint64_t row2, uint64_t row3),
          _mm256_setr_epi64x((int64_t)row0, (int64_t)row1, (int64_t)row2, (int64_t)row3))
OPERATION(vec_load, (const void *first), _mm256_loadu_si256(first))
OPERATION(vec_load_halves, (const void *low, const void *high), _mm256_loadu2_m128i(high, low))

OPERATION(vec_and, (vector a, vector b), (a & b))
OPERATION(vec_or, (vector a, vector b), (a | b))
OPERATION(vec_xor, (vector a, vector b), (a ^ b))
/* The bits of `a` that `mask` lacks. */
OPERATION(vec_without, (vector a, vector mask), _mm256_andnot_si256(mask, a))
OPERATION(vec_max, (vector a, vector b), _mm256_max_epu8(a, b))
/* All ones in the bytes that are equal. */
OPERATION(vec_equal, (vector a, vector b), _mm256_cmpeq_epi8(a, b))
/* These two stop at 255 and at 0. */
OPERATION(vec_add, (vector a, vector b), _mm256_adds_epu8(a, b))
OPERATION(vec_subtract, (vector a, vector b), _mm256_subs_epu8(a, b))
OPERATION(vec_subtract_wrapping, (vector a, vector b), _mm256_sub_epi8(a, b))

/* These four move the bytes along the rows or across them, and bring in zeros. */
OPERATION(vec_right, (vector a, int bytes), _mm256_slli_epi64(a, 8 * bytes))
OPERATION(vec_left, (vector a, int bytes), _mm256_srli_epi64(a, 8 * bytes))
OPERATION(vec_down, (vector a), _mm256_alignr_epi8(a, _mm256_permute2x128_si256(a, a, 0x08), 8))
OPERATION(vec_up, (vector a), _mm256_alignr_epi8(_mm256_permute2x128_si256(a, a, 0x81), a, 8))

/* Rows a0 b0 a2 b2, and rows a1 b1 a3 b3. */
OPERATION(vec_even_rows, (vector a, vector b), _mm256_unpacklo_epi64(a, b))
OPERATION(vec_odd_rows, (vector a, vector b), _mm256_unpackhi_epi64(a, b))
OPERATION(vec_swap_halves, (vector a), _mm256_permute2x128_si256(a, a, 0x01))
/* Each byte of `index`, from 0 to 15, picks a byte from the same half of `a`; from 128, gives 0. */
OPERATION(vec_pick, (vector a, vector index), _mm256_shuffle_epi8(a, index))

VECTOR_INLINE bool vec_any(vector a)
{
    return !_mm256_testz_si256(a, a);
}

/* Bit i is the lowest bit of byte i. */
VECTOR_INLINE uint32_t vec_lowest_bits(vector a)
{
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi64(a, 7));
}

#endif
