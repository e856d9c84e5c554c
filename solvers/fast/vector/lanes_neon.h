/* The operations on one register that lanes.h needs, for NEON. lanes_x86.h says what they do. */
#ifndef SOLVERS_FAST_VECTOR_LANES_NEON_H
#define SOLVERS_FAST_VECTOR_LANES_NEON_H

#if LANE_BITS == 16
PART_OPERATION(part_max, (part a, part b), vmaxq_u16((uint16x8_t)a, (uint16x8_t)b))
PART_OPERATION(part_minus, (part a, part b), vqsubq_u16((uint16x8_t)a, (uint16x8_t)b))
PART_OPERATION(part_plus, (part a, part b), vqaddq_u16((uint16x8_t)a, (uint16x8_t)b))
PART_OPERATION(part_left, (part a), vshrq_n_u64((uint64x2_t)a, 16))
PART_OPERATION(part_right, (part a), vshlq_n_u64((uint64x2_t)a, 16))
PART_OPERATION(part_up, (part a, part after), vextq_u16((uint16x8_t)a, (uint16x8_t)after, 4))
PART_OPERATION(part_down, (part before, part a), part_up(before, a))
#else
PART_OPERATION(part_max, (part a, part b), vmaxq_s32((int32x4_t)a, (int32x4_t)b))
PART_OPERATION(part_minus, (part a, part b), a - b)
PART_OPERATION(part_plus, (part a, part b), vqaddq_s32((int32x4_t)a, (int32x4_t)b))
PART_OPERATION(part_left, (part a), vextq_u32((uint32x4_t)a, vdupq_n_u32(0), 1))
PART_OPERATION(part_right, (part a), vextq_u32(vdupq_n_u32(0), (uint32x4_t)a, 3))
PART_OPERATION(part_up, (part a, part after), ((void)a, after))
PART_OPERATION(part_down, (part before, part a), ((void)a, before))
#endif

LANES_INLINE bool part_any(part a)
{
    return vmaxvq_u32((uint32x4_t)a) != 0;
}

LANES_INLINE lane part_greatest(part a)
{
    return (lane)(LANE_BITS == 16 ? vmaxvq_u16((uint16x8_t)a) : vmaxvq_u32((uint32x4_t)a));
}

#endif
