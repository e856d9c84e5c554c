/* vector.h for 64-bit ARM, which always has NEON. A vector is two registers. avx2.h says what each
 * operation does. */
#ifndef SOLVERS_FAST_VECTOR_NEON_H
#define SOLVERS_FAST_VECTOR_NEON_H

#include <arm_neon.h>

#define HAS_VECTORS
#define HAS_NEON
#define VECTOR_NAME "neon"
#define VECTOR_CODE
#define VECTOR_INLINE static inline __attribute__((always_inline))

typedef struct {
    uint8x16_t low, high;
} vector;

static inline bool vectors_work(void)
{
    return true;
}

VECTOR_INLINE vector vec_all(uint8_t byte)
{
    return (vector){vdupq_n_u8(byte), vdupq_n_u8(byte)};
}

VECTOR_INLINE vector vec_rows(uint64_t row0, uint64_t row1, uint64_t row2, uint64_t row3)
{
    return (vector){vcombine_u8(vcreate_u8(row0), vcreate_u8(row1)),
                    vcombine_u8(vcreate_u8(row2), vcreate_u8(row3))};
}

VECTOR_INLINE vector vec_load(const void *first)
{
    return (vector){vld1q_u8(first), vld1q_u8((const uint8_t *)first + 16)};
}

VECTOR_INLINE uint32_t vec_lowest_bits(vector a)
{
    const uint8x16_t one = vdupq_n_u8(1);
    const int8x16_t place = vreinterpretq_s8_u64(vdupq_n_u64(0x0706050403020100));
    uint8x16_t sums =
        vpaddq_u8(vshlq_u8(vandq_u8(a.low, one), place), vshlq_u8(vandq_u8(a.high, one), place));
    sums = vpaddq_u8(sums, sums);
    return vgetq_lane_u32(vreinterpretq_u32_u8(vpaddq_u8(sums, sums)), 0);
}

VECTOR_INLINE vector vec_load_halves(const void *first, const void *second)
{
    return (vector){vld1q_u8(first), vld1q_u8(second)};
}

#define BY_HALVES(name, operation)                                                                 \
    VECTOR_INLINE vector name(vector a, vector b)                                                  \
    {                                                                                              \
        return (vector){operation(a.low, b.low), operation(a.high, b.high)};                       \
    }

VECTOR_INLINE uint8x16_t first_words(uint8x16_t a, uint8x16_t b)
{
    return vcombine_u8(vget_low_u8(a), vget_low_u8(b));
}
VECTOR_INLINE uint8x16_t second_words(uint8x16_t a, uint8x16_t b)
{
    return vcombine_u8(vget_high_u8(a), vget_high_u8(b));
}

BY_HALVES(vec_and, vandq_u8)
BY_HALVES(vec_or, vorrq_u8)
BY_HALVES(vec_xor, veorq_u8)
BY_HALVES(vec_without, vbicq_u8)
BY_HALVES(vec_max, vmaxq_u8)
BY_HALVES(vec_equal, vceqq_u8)
BY_HALVES(vec_add, vqaddq_u8)
BY_HALVES(vec_subtract, vqsubq_u8)
BY_HALVES(vec_subtract_wrapping, vsubq_u8)
BY_HALVES(vec_even_rows, first_words)
BY_HALVES(vec_odd_rows, second_words)
BY_HALVES(vec_pick, vqtbl1q_u8)

VECTOR_INLINE bool vec_any(vector a)
{
    return vmaxvq_u32(vreinterpretq_u32_u8(vorrq_u8(a.low, a.high))) != 0;
}

VECTOR_INLINE uint8x16_t words_shifted(uint8x16_t a, int64_t bytes)
{
    return vreinterpretq_u8_u64(vshlq_u64(vreinterpretq_u64_u8(a), vdupq_n_s64(8 * bytes)));
}

VECTOR_INLINE vector vec_right(vector a, int bytes)
{
    return (vector){words_shifted(a.low, bytes), words_shifted(a.high, bytes)};
}
VECTOR_INLINE vector vec_left(vector a, int bytes)
{
    return vec_right(a, -bytes);
}
VECTOR_INLINE vector vec_down(vector a)
{
    return (vector){vextq_u8(vdupq_n_u8(0), a.low, 8), vextq_u8(a.low, a.high, 8)};
}
VECTOR_INLINE vector vec_up(vector a)
{
    return (vector){vextq_u8(a.low, a.high, 8), vextq_u8(a.high, vdupq_n_u8(0), 8)};
}
VECTOR_INLINE vector vec_swap_halves(vector a)
{
    return (vector){a.high, a.low};
}

#endif
