/* The AVX2 loops of sweep. Cell r of a diagonal touches two cells of the diagonal beside it, so
 * with `from` pointing at the first of them, its best time by that side is
 * min(from[r], from[r + 1]) + cost[r]. The add saturates, which makes a wall NEVER. */
#ifndef SOLVERS_SWEEP_KERNEL_H
#define SOLVERS_SWEEP_KERNEL_H

#include "layout.h"

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))

/* One diagonal and the one it is relaxed from, all three pointing at the same row. */
struct lines {
    uint16_t *time;
    const int8_t *cost;
    const uint16_t *from;
};

/* A bit per vector: whether any lane, its first lane and its last lane improved. */
struct change {
    uint64_t any, first, last;
};

AVX2 static inline __m256i load(const uint16_t *time)
{
    return _mm256_loadu_si256((const __m256i *)time);
}

AVX2 static inline void store(uint16_t *time, __m256i value)
{
    _mm256_storeu_si256((__m256i *)time, value);
}

AVX2 static inline __m256i never(void)
{
    return _mm256_set1_epi16(-1);
}

AVX2 static inline __m256i offer(struct lines lines, size_t row)
{
    __m256i cost = _mm256_cvtepi8_epi16(_mm_loadu_si128((const __m128i *)(lines.cost + row)));
    __m256i best = _mm256_min_epu16(load(lines.from + row), load(lines.from + row + 1));
    return _mm256_adds_epu16(best, cost);
}

/* Keeps the greatest time seen, plus one. NEVER wraps to zero and so does not count. */
AVX2 static inline __m256i raise_peak(__m256i peak, __m256i time)
{
    return _mm256_max_epu16(peak, _mm256_sub_epi16(time, never()));
}

AVX2 static inline uint32_t least_lane(__m256i lanes)
{
    __m128i half = _mm_min_epu16(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256(lanes, 1));
    return (uint32_t)_mm_extract_epi16(_mm_minpos_epu16(half), 0);
}

/* Whether some time came so close to NEVER that a step from it could have saturated. */
AVX2 static inline bool peak_is_unsafe(__m256i peak)
{
    return least_lane(_mm256_xor_si256(peak, never())) < SOLVER_MAX_COST;
}

/* Gives a new diagonal its first times, and NEVER to the vector after them, which the next
 * strip has yet to fill. */
AVX2 static inline void kernel_fill(struct lines lines, size_t vectors, __m256i *peak)
{
    __m256i top = *peak;
    for (size_t row = 0; row < vectors * LANES; row += LANES) {
        __m256i time = offer(lines, row);
        store(lines.time + row, time);
        top = raise_peak(top, time);
    }
    store(lines.time + vectors * LANES, never());
    *peak = top;
}

/* Relaxes one vector. Returns two bits a lane, set where the lane stayed the same. */
AVX2 static inline uint32_t relax(struct lines lines, size_t vector, __m256i *peak)
{
    size_t row = vector * LANES;
    __m256i old = load(lines.time + row), time = _mm256_min_epu16(old, offer(lines, row));
    store(lines.time + row, time);
    *peak = raise_peak(*peak, time);
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi16(old, time));
}

AVX2 static inline struct change relax_each(struct lines lines, uint64_t dirty, __m256i *peak)
{
    struct change change = {0, 0, 0};
    for (; dirty != 0; dirty &= dirty - 1) {
        size_t vector = _tzcnt_u64(dirty);
        uint64_t better = (uint32_t)~relax(lines, vector, peak);
        change.any |= (uint64_t)(better != 0) << vector;
        change.first |= (better & 1) << vector;
        change.last |= (better >> 31) << vector;
    }
    return change;
}

/* Reports every vector as changed if any did. On a short diagonal that wastes less than it saves:
 * the loop's length is predictable, and the next diagonal need not wait for this one's bits. */
AVX2 static inline struct change relax_few(struct lines lines, size_t vectors, __m256i *peak)
{
    uint32_t same = UINT32_MAX;
    for (size_t vector = 0; vector < vectors; vector++)
        same &= relax(lines, vector, peak);
    uint64_t all = _bzhi_u64(0 - (uint64_t)(same != UINT32_MAX), (unsigned)vectors);
    return (struct change){all, all, all};
}

AVX2 static inline uint64_t top_bits(__m256i words)
{
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(words));
}

/* Keeps each vector's lane bits in memory, and turns them into change bits eight at a time. */
AVX2 static inline struct change relax_all(struct lines lines, size_t vectors, __m256i *peak)
{
    _Alignas(32) uint32_t same[64 + 8];
#pragma GCC unroll 4
    for (size_t vector = 0; vector < vectors; vector++)
        same[vector] = relax(lines, vector, peak);
    _mm256_storeu_si256((__m256i *)(same + vectors), never());
    uint64_t all = 0, first = 0, last = 0, known = _bzhi_u64(UINT64_MAX, (unsigned)vectors);
    for (size_t vector = 0; vector < vectors; vector += 8) {
        __m256i words = _mm256_load_si256((const __m256i *)(same + vector));
        all |= top_bits(_mm256_cmpeq_epi32(words, never())) << vector;
        first |= top_bits(_mm256_slli_epi32(words, 31)) << vector;
        last |= top_bits(words) << vector;
    }
    return (struct change){~all & known, ~first & known, ~last & known};
}

/* Relaxes at least the vectors, out of `vectors`, whose bits are set in `dirty`. Where many are,
 * it is cheaper to do them all than to pick them out. */
AVX2 static inline __attribute__((always_inline)) struct change
kernel_relax(struct lines lines, size_t vectors, uint64_t dirty, __m256i *peak)
{
    if (vectors <= 16)
        return relax_few(lines, vectors, peak);
    size_t count = (size_t)__builtin_popcountll(dirty);
    return count > vectors / 3 + 4 ? relax_all(lines, vectors, peak)
                                   : relax_each(lines, dirty, peak);
}

AVX2 static inline uint32_t kernel_least(const uint16_t *time, size_t vectors)
{
    __m256i best = never();
    for (size_t row = 0; row < vectors * LANES; row += LANES)
        best = _mm256_min_epu16(best, load(time + row));
    return least_lane(best);
}

/* Copies `vectors` vectors of times and one more lane, adding `up` and taking off `down`; NEVER
 * stays NEVER. A time that does not fit stops just short of NEVER, where the peak sees it. */
AVX2 static inline void kernel_rebase(uint16_t *to, const uint16_t *from, size_t vectors,
                                      uint16_t up, uint16_t down, __m256i *peak)
{
    for (size_t v = 0; v <= vectors; v++) {
        size_t row = v < vectors ? v * LANES : (v - 1) * LANES + 1;
        __m256i old = load(from + row);
        __m256i time = _mm256_adds_epu16(old, _mm256_set1_epi16((short)up));
        time = _mm256_subs_epu16(time, _mm256_set1_epi16((short)down));
        time = _mm256_min_epu16(time, _mm256_set1_epi16(-2));
        time = _mm256_or_si256(time, _mm256_cmpeq_epi16(old, never()));
        store(to + row, time);
        *peak = raise_peak(*peak, time);
    }
}

#endif
