/* The operations on one register that lanes.h needs, for AVX2 and AVX-512.
 *
 * part_left and part_right move the lanes along their rows of four, and bring in zeros. part_up and
 * part_down move whole rows, and bring one in from the register after or before. */
#ifndef SOLVERS_FAST_VECTOR_LANES_X86_H
#define SOLVERS_FAST_VECTOR_LANES_X86_H

#if PART_BYTES == 64
#define WHOLE(a) ((__m512i)(a))
#define ON_PART(name) _mm512_##name
#else
#define WHOLE(a) ((__m256i)(a))
#define ON_PART(name) _mm256_##name
#endif

#if LANE_BITS == 16
PART_OPERATION(part_max, (part a, part b), _mm256_max_epu16(WHOLE(a), WHOLE(b)))
PART_OPERATION(part_minus, (part a, part b), _mm256_subs_epu16(WHOLE(a), WHOLE(b)))
PART_OPERATION(part_plus, (part a, part b), _mm256_adds_epu16(WHOLE(a), WHOLE(b)))
PART_OPERATION(part_left, (part a), _mm256_srli_epi64(WHOLE(a), 16))
PART_OPERATION(part_right, (part a), _mm256_slli_epi64(WHOLE(a), 16))
#else
PART_OPERATION(part_max, (part a, part b), ON_PART(max_epi32)(WHOLE(a), WHOLE(b)))
PART_OPERATION(part_minus, (part a, part b), a - b)
PART_OPERATION(part_plus, (part a, part b),
               ON_PART(min_epu32)(WHOLE(a + b), WHOLE((part){0} + LANE_MAX)))
PART_OPERATION(part_left, (part a), ON_PART(bsrli_epi128)(WHOLE(a), 4))
PART_OPERATION(part_right, (part a), ON_PART(bslli_epi128)(WHOLE(a), 4))
#endif

#if defined(LANES_USE_AVX512)
PART_OPERATION(part_up, (part a, part after), _mm512_alignr_epi64(WHOLE(after), WHOLE(a), 2))
PART_OPERATION(part_down, (part before, part a), _mm512_alignr_epi64(WHOLE(a), WHOLE(before), 6))
#elif LANE_BITS == 16
PART_OPERATION(part_up, (part a, part after),
               _mm256_blend_epi32(_mm256_permute4x64_epi64(WHOLE(a), 0x39), WHOLE(after), 0xC0))
PART_OPERATION(part_down, (part before, part a),
               _mm256_blend_epi32(_mm256_permute4x64_epi64(WHOLE(a), 0x93), WHOLE(before), 0x03))
#else
PART_OPERATION(part_up, (part a, part after),
               _mm256_permute2x128_si256(WHOLE(a), WHOLE(after), 0x21))
PART_OPERATION(part_down, (part before, part a), part_up(before, a))
#endif

LANES_INLINE bool part_any(part a)
{
#if PART_BYTES == 64
    return _mm512_test_epi32_mask(WHOLE(a), WHOLE(a)) != 0;
#else
    return !_mm256_testz_si256(WHOLE(a), WHOLE(a));
#endif
}

LANES_INLINE lane part_greatest(part a)
{
#if PART_BYTES == 64
    return (lane)_mm512_reduce_max_epi32(WHOLE(a));
#else
    __m128i half =
        _mm256_castsi256_si128(WHOLE(part_max(a, (part)_mm256_permute4x64_epi64(WHOLE(a), 0x4E))));
    if (LANE_BITS == 16)
        return (lane)~_mm_cvtsi128_si32(_mm_minpos_epu16(~half));
    half = _mm_max_epi32(half, _mm_shuffle_epi32(half, 0x4E));
    return (lane)_mm_cvtsi128_si32(_mm_max_epi32(half, _mm_shuffle_epi32(half, 0xB1)));
#endif
}

#endif
