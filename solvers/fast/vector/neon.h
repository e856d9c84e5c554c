/* vector.h for 64-bit ARM, which always has NEON. A vector is two registers. avx2.h says what each
 * operation does. */
#ifndef SOLVERS_FAST_VECTOR_NEON_H
#define SOLVERS_FAST_VECTOR_NEON_H

#include <arm_neon.h>

#define HAS_VECTORS
#define HAS_NEON
#define VECTOR_NAME "neon"
#define vectors_work() true

#define VECTOR_CODE
#define REGISTER_BYTES 16
#define ANY_BIT(a) (vmaxvq_u32((uint32x4_t)(a)) != 0)
#define LEAST_DOUBLES(a, b) vminq_f64(a, b)

typedef struct {
    uint8x16_t low, high;
} vector;

#define OPERATION(name, parameters, low_half, high_half)                                           \
    VECTOR_INLINE vector name parameters                                                           \
    {                                                                                              \
        return (vector){low_half, high_half};                                                      \
    }
#define BY_HALVES(name, on_half)                                                                   \
    OPERATION(name, (vector a, vector b), on_half(a.low, b.low), on_half(a.high, b.high))

#define FIRST_WORDS(a, b) vcombine_u8(vget_low_u8(a), vget_low_u8(b))
#define SECOND_WORDS(a, b) vcombine_u8(vget_high_u8(a), vget_high_u8(b))

VECTOR_INLINE uint8x16_t shifted(uint8x16_t words, int64_t bytes)
{
    return vreinterpretq_u8_u64(vshlq_u64(vreinterpretq_u64_u8(words), vdupq_n_s64(8 * bytes)));
}

OPERATION(vec_all, (uint8_t byte), vdupq_n_u8(byte), vdupq_n_u8(byte))
OPERATION(vec_rows, (uint64_t row0, uint64_t row1, uint64_t row2, uint64_t row3),
          vcombine_u8(vcreate_u8(row0), vcreate_u8(row1)),
          vcombine_u8(vcreate_u8(row2), vcreate_u8(row3)))
OPERATION(vec_load, (const void *first), vld1q_u8(first), vld1q_u8((const uint8_t *)first + 16))
OPERATION(vec_load_halves, (const void *low, const void *high), vld1q_u8(low), vld1q_u8(high))

BY_HALVES(vec_and, vandq_u8)
BY_HALVES(vec_or, vorrq_u8)
BY_HALVES(vec_xor, veorq_u8)
BY_HALVES(vec_without, vbicq_u8)
BY_HALVES(vec_max, vmaxq_u8)
BY_HALVES(vec_equal, vceqq_u8)
BY_HALVES(vec_add, vqaddq_u8)
BY_HALVES(vec_subtract, vqsubq_u8)
BY_HALVES(vec_subtract_wrapping, vsubq_u8)
BY_HALVES(vec_even_rows, FIRST_WORDS)
BY_HALVES(vec_odd_rows, SECOND_WORDS)
BY_HALVES(vec_pick, vqtbl1q_u8)

OPERATION(vec_right, (vector a, int bytes), shifted(a.low, bytes), shifted(a.high, bytes))
OPERATION(vec_left, (vector a, int bytes), shifted(a.low, -bytes), shifted(a.high, -bytes))
OPERATION(vec_down, (vector a), vextq_u8(vdupq_n_u8(0), a.low, 8), vextq_u8(a.low, a.high, 8))
OPERATION(vec_up, (vector a), vextq_u8(a.low, a.high, 8), vextq_u8(a.high, vdupq_n_u8(0), 8))
OPERATION(vec_swap_halves, (vector a), a.high, a.low)

VECTOR_INLINE bool vec_any(vector a)
{
    return ANY_BIT(a.low | a.high);
}

VECTOR_INLINE uint32_t vec_lowest_bits(vector a)
{
    const int8x16_t place = vreinterpretq_s8_u64(vdupq_n_u64(0x0706050403020100));
    uint8x16_t sums = vpaddq_u8(vshlq_u8(a.low & 1, place), vshlq_u8(a.high & 1, place));
    sums = vpaddq_u8(sums, sums);
    return vgetq_lane_u32(vreinterpretq_u32_u8(vpaddq_u8(sums, sums)), 0);
}

#endif
