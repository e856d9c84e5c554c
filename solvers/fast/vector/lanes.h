/* Sixteen whole numbers, seen as four rows of four, in as many registers as that takes. Define
 * LANE_BITS as 16 or 32 first; AVX-512 needs 32. */
#ifndef SOLVERS_FAST_VECTOR_LANES_H
#define SOLVERS_FAST_VECTOR_LANES_H

#include "vector.h"

/* x86 cannot stop a 32-bit subtraction at 0. So such a lane holds 31 bits, lanes_minus may go below
 * 0, and lanes_max compares with signs. */
#if LANE_BITS == 16
typedef uint16_t lane;
#define LANE_MAX 0xFFFF
#else
typedef uint32_t lane;
#define LANE_MAX 0x7FFFFFFF
#endif

enum { LANES = 16, PARTS = LANES * sizeof(lane) / REGISTER_BYTES };

typedef lane part __attribute__((vector_size(REGISTER_BYTES)));
typedef struct {
    part of[PARTS];
} lanes;

#define PART_OPERATION(name, parameters, expression)                                               \
    VECTOR_INLINE part name parameters                                                             \
    {                                                                                              \
        return (part)(expression);                                                                 \
    }

/* The operations on one register that the compiler's own vector operators lack.
 *
 * part_left and part_right move the lanes along their rows of four, and bring in zeros. part_up and
 * part_down move whole rows, and bring one in from the register after or before. */
#if defined(HAS_NEON) && LANE_BITS == 16
PART_OPERATION(part_max, (part a, part b), vmaxq_u16((uint16x8_t)a, (uint16x8_t)b))
PART_OPERATION(part_minus, (part a, part b), vqsubq_u16((uint16x8_t)a, (uint16x8_t)b))
PART_OPERATION(part_plus, (part a, part b), vqaddq_u16((uint16x8_t)a, (uint16x8_t)b))
PART_OPERATION(part_left, (part a), vshrq_n_u64((uint64x2_t)a, 16))
PART_OPERATION(part_right, (part a), vshlq_n_u64((uint64x2_t)a, 16))
PART_OPERATION(part_up, (part a, part after), vextq_u16((uint16x8_t)a, (uint16x8_t)after, 4))
PART_OPERATION(part_down, (part before, part a), part_up(before, a))
#elif defined(HAS_NEON)
PART_OPERATION(part_max, (part a, part b), vmaxq_s32((int32x4_t)a, (int32x4_t)b))
PART_OPERATION(part_minus, (part a, part b), a - b)
PART_OPERATION(part_plus, (part a, part b), vqaddq_s32((int32x4_t)a, (int32x4_t)b))
PART_OPERATION(part_left, (part a), vextq_u32((uint32x4_t)a, vdupq_n_u32(0), 1))
PART_OPERATION(part_right, (part a), vextq_u32(vdupq_n_u32(0), (uint32x4_t)a, 3))
PART_OPERATION(part_up, (part a, part after), ((void)a, after))
PART_OPERATION(part_down, (part before, part a), ((void)a, before))
#elif LANE_BITS == 16
PART_OPERATION(part_max, (part a, part b), _mm256_max_epu16(WHOLE(a), WHOLE(b)))
PART_OPERATION(part_minus, (part a, part b), _mm256_subs_epu16(WHOLE(a), WHOLE(b)))
PART_OPERATION(part_plus, (part a, part b), _mm256_adds_epu16(WHOLE(a), WHOLE(b)))
PART_OPERATION(part_left, (part a), _mm256_srli_epi64(WHOLE(a), 16))
PART_OPERATION(part_right, (part a), _mm256_slli_epi64(WHOLE(a), 16))
PART_OPERATION(part_up, (part a, part after),
               _mm256_blend_epi32(_mm256_permute4x64_epi64(WHOLE(a), 0x39), WHOLE(after), 0xC0))
PART_OPERATION(part_down, (part before, part a),
               _mm256_blend_epi32(_mm256_permute4x64_epi64(WHOLE(a), 0x93), WHOLE(before), 0x03))
#else
PART_OPERATION(part_max, (part a, part b), ON_REGISTER(max_epi32)(WHOLE(a), WHOLE(b)))
PART_OPERATION(part_minus, (part a, part b), a - b)
PART_OPERATION(part_plus, (part a, part b),
               ON_REGISTER(min_epu32)(WHOLE(a + b), WHOLE((part){0} + LANE_MAX)))
PART_OPERATION(part_left, (part a), ON_REGISTER(bsrli_epi128)(WHOLE(a), 4))
PART_OPERATION(part_right, (part a), ON_REGISTER(bslli_epi128)(WHOLE(a), 4))
#ifdef USES_AVX512
PART_OPERATION(part_up, (part a, part after), _mm512_alignr_epi64(WHOLE(after), WHOLE(a), 2))
PART_OPERATION(part_down, (part before, part a), _mm512_alignr_epi64(WHOLE(a), WHOLE(before), 6))
#else
PART_OPERATION(part_up, (part a, part after),
               _mm256_permute2x128_si256(WHOLE(a), WHOLE(after), 0x21))
PART_OPERATION(part_down, (part before, part a), part_up(before, a))
#endif
#endif

#define BY_PARTS(name, expression)                                                                 \
    VECTOR_INLINE lanes name(lanes first, lanes second)                                            \
    {                                                                                              \
        UNROLLED(i, PARTS)                                                                         \
        {                                                                                          \
            part a = first.of[i], b = second.of[i];                                                \
            first.of[i] = (expression);                                                            \
        }                                                                                          \
        return first;                                                                              \
    }

BY_PARTS(lanes_and, (a & b))
BY_PARTS(lanes_or, (a | b))
BY_PARTS(lanes_xor, (a ^ b))
BY_PARTS(lanes_without, (a & ~b))
BY_PARTS(lanes_equal, (part)(a == b)) /* all ones in the lanes that are */
BY_PARTS(lanes_times, (a * b))
BY_PARTS(lanes_minus_wrapping, (a - b))
BY_PARTS(lanes_max, part_max(a, b))
BY_PARTS(lanes_minus, part_minus(a, b)) /* 0 or less where b is greater */
BY_PARTS(lanes_plus, part_plus(a, b))   /* stops at LANE_MAX */

VECTOR_INLINE lanes lanes_all(lane value)
{
    lanes all;
    UNROLLED(i, PARTS) all.of[i] = (part){0} + value;
    return all;
}

VECTOR_INLINE lanes lanes_load(const lane values[LANES])
{
    lanes all;
    UNROLLED(i, PARTS) memcpy(&all.of[i], values + i * (LANES / PARTS), REGISTER_BYTES);
    return all;
}

VECTOR_INLINE bool lanes_any(lanes all)
{
    UNROLLED(i, PARTS - 1) all.of[0] |= all.of[i + 1];
    return ANY_BIT(all.of[0]);
}

/* No lane may be below 0. */
VECTOR_INLINE lane lanes_greatest(lanes all)
{
    UNROLLED(i, PARTS - 1) all.of[0] = part_max(all.of[0], all.of[i + 1]);
    const part a = all.of[0];
#if defined(HAS_NEON)
    return (lane)(LANE_BITS == 16 ? vmaxvq_u16((uint16x8_t)a) : vmaxvq_u32((uint32x4_t)a));
#elif defined(USES_AVX512)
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

/* Every number makes a straight move among the four rows of four, and zeros come in. */
VECTOR_INLINE lanes lanes_moved(lanes all, int move)
{
    const part none = {0};
    lanes moved;
    UNROLLED(i, PARTS)
    {
        part own = all.of[i];
        moved.of[i] = move == SOLVER_LEFT    ? part_left(own)
                      : move == SOLVER_RIGHT ? part_right(own)
                      : move == SOLVER_UP
                          ? part_up(own, i + 1 < PARTS ? all.of[(i + 1) % PARTS] : none)
                          : part_down(i > 0 ? all.of[(i + PARTS - 1) % PARTS] : none, own);
    }
    return moved;
}

#endif
