/* vector.h for x86-64. It is chosen at run time, so one binary runs on any such processor. */
#ifndef SOLVERS_FAST_VECTOR_AVX2_H
#define SOLVERS_FAST_VECTOR_AVX2_H

#include <immintrin.h>

#define HAS_VECTORS
#define HAS_AVX2
#define VECTOR_NAME "avx2"
#define VECTOR_CODE __attribute__((target("avx2")))
#define VECTOR_INLINE VECTOR_CODE static inline __attribute__((always_inline))

typedef __m256i vector;

static inline bool vectors_work(void)
{
    return __builtin_cpu_supports("avx2");
}

static inline bool avx512_works(void)
{
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
           __builtin_cpu_supports("avx512dq");
}

VECTOR_INLINE vector vec_all(uint8_t byte)
{
    return _mm256_set1_epi8((char)byte);
}

/* A row's first byte is the lowest of its word. */
VECTOR_INLINE vector vec_rows(uint64_t row0, uint64_t row1, uint64_t row2, uint64_t row3)
{
    return _mm256_setr_epi64x((int64_t)row0, (int64_t)row1, (int64_t)row2, (int64_t)row3);
}

VECTOR_INLINE vector vec_load(const void *first)
{
    return _mm256_loadu_si256(first);
}

/* Bit i is the lowest bit of byte i. */
VECTOR_INLINE uint32_t vec_lowest_bits(vector a)
{
    return (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi64(a, 7));
}

VECTOR_INLINE vector vec_load_halves(const void *first, const void *second)
{
    return _mm256_loadu2_m128i(second, first);
}

VECTOR_INLINE vector vec_and(vector a, vector b)
{
    return a & b;
}
VECTOR_INLINE vector vec_or(vector a, vector b)
{
    return a | b;
}
VECTOR_INLINE vector vec_xor(vector a, vector b)
{
    return a ^ b;
}
/* The bits of `a` that `mask` lacks. */
VECTOR_INLINE vector vec_without(vector a, vector mask)
{
    return _mm256_andnot_si256(mask, a);
}
VECTOR_INLINE vector vec_max(vector a, vector b)
{
    return _mm256_max_epu8(a, b);
}
/* All ones in the bytes that are equal. */
VECTOR_INLINE vector vec_equal(vector a, vector b)
{
    return _mm256_cmpeq_epi8(a, b);
}
/* These two stop at 255 and at 0. */
VECTOR_INLINE vector vec_add(vector a, vector b)
{
    return _mm256_adds_epu8(a, b);
}
VECTOR_INLINE vector vec_subtract(vector a, vector b)
{
    return _mm256_subs_epu8(a, b);
}
VECTOR_INLINE vector vec_subtract_wrapping(vector a, vector b)
{
    return _mm256_sub_epi8(a, b);
}
VECTOR_INLINE bool vec_any(vector a)
{
    return !_mm256_testz_si256(a, a);
}

/* These four move the bytes along the rows or across them, and bring in zeros. */
VECTOR_INLINE vector vec_right(vector a, int bytes)
{
    return _mm256_slli_epi64(a, 8 * bytes);
}
VECTOR_INLINE vector vec_left(vector a, int bytes)
{
    return _mm256_srli_epi64(a, 8 * bytes);
}
VECTOR_INLINE vector vec_down(vector a)
{
    return _mm256_alignr_epi8(a, _mm256_permute2x128_si256(a, a, 0x08), 8);
}
VECTOR_INLINE vector vec_up(vector a)
{
    return _mm256_alignr_epi8(_mm256_permute2x128_si256(a, a, 0x81), a, 8);
}

/* Rows a0 b0 a2 b2, and rows a1 b1 a3 b3. */
VECTOR_INLINE vector vec_even_rows(vector a, vector b)
{
    return _mm256_unpacklo_epi64(a, b);
}
VECTOR_INLINE vector vec_odd_rows(vector a, vector b)
{
    return _mm256_unpackhi_epi64(a, b);
}
VECTOR_INLINE vector vec_swap_halves(vector a)
{
    return _mm256_permute2x128_si256(a, a, 0x01);
}
/* Each byte of `index`, from 0 to 15, picks a byte from the same half of `a`; from 128, gives 0. */
VECTOR_INLINE vector vec_pick(vector a, vector index)
{
    return _mm256_shuffle_epi8(a, index);
}

#endif
