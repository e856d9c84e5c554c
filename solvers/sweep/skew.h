/* Copies one band of costs from rows to diagonals, by 16x16 byte transposes. */
#ifndef SOLVERS_SWEEP_SKEW_H
#define SOLVERS_SWEEP_SKEW_H

#include "kernel.h"

/* Returns the 16 cells of a row that lie on diagonals k to k + 15; walls outside the maze. */
AVX2 static inline __m128i load_clipped(const struct solver_problem *problem, uint32_t row,
                                        uint32_t k)
{
    int64_t cols = problem->cols, col = (int64_t)k - row, index = row * cols + col;
    if (row >= problem->rows || col <= -BAND || col >= cols)
        return _mm_setzero_si128();
    __m128i cells;
    if (index >= 0 && index + BAND <= problem->rows * cols) {
        cells = _mm_loadu_si128((const __m128i *)(problem->cost + index));
    } else {
        uint8_t copy[BAND] = {0};
        for (int64_t i = col < 0 ? -col : 0; i < BAND && col + i < cols; i++)
            copy[i] = problem->cost[index + i];
        cells = _mm_loadu_si128((const __m128i *)copy);
    }
    __m128i lane = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    __m128i from = _mm_set1_epi8((char)(col < 0 ? -col : 0));
    __m128i to = _mm_set1_epi8((char)(cols - col < BAND ? cols - col : BAND));
    __m128i inside = _mm_andnot_si128(_mm_cmpgt_epi8(from, lane), _mm_cmpgt_epi8(to, lane));
    return _mm_and_si128(cells, inside);
}

/* Loads rows `row` + i and `row` + 8 + i into the halves of pair[i]. */
AVX2 static inline void load_tile(const struct solver_problem *problem, uint32_t row, uint32_t k,
                                  __m256i pair[8])
{
    bool whole =
        row + LANES <= problem->rows && row + LANES - 1 <= k && k - row + BAND <= problem->cols;
    if (!whole) {
        for (uint32_t i = 0; i < 8; i++)
            pair[i] = _mm256_set_m128i(load_clipped(problem, row + 8 + i, k),
                                       load_clipped(problem, row + i, k));
        return;
    }
    size_t down = problem->cols - 1;
    const uint8_t *top = problem->cost + row * down + k;
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++)
        pair[i] = _mm256_loadu2_m128i((const __m128i *)(top + (i + 8) * down),
                                      (const __m128i *)(top + i * down));
}

/* Three rounds of interleaving leave, in each half of pair[i], 8 rows of diagonals 2i and
 * 2i + 1. A swap of the middle quarters then joins the two halves of each diagonal. */
AVX2 static inline void store_transposed(__m256i pair[8], int8_t *out, size_t pitch)
{
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
        __m256i mixed[8];
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++) {
            mixed[2 * i] = _mm256_unpacklo_epi8(pair[i], pair[i + 4]);
            mixed[2 * i + 1] = _mm256_unpackhi_epi8(pair[i], pair[i + 4]);
        }
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++)
            pair[i] = mixed[i];
    }
#pragma GCC unroll 8
    for (size_t i = 0; i < 8; i++) {
        __m256i cost = _mm256_permute4x64_epi64(pair[i], 0xD8);
        cost = _mm256_or_si256(cost, _mm256_cmpeq_epi8(cost, _mm256_setzero_si256()));
        _mm256_storeu2_m128i((__m128i *)(out + (2 * i + 1) * pitch),
                             (__m128i *)(out + 2 * i * pitch), cost);
    }
}

/* Fills `count` vectors, from vector `first` on, of diagonals k to k + 15. */
AVX2 static inline void skew_block(const struct solver_problem *problem, uint32_t k, uint32_t first,
                                   uint32_t count, int8_t *out, size_t pitch)
{
    for (uint32_t v = first; v < first + count; v++, out += LANES) {
        __m256i pair[8];
        load_tile(problem, v * LANES, k, pair);
        store_transposed(pair, out, pitch);
    }
}

#endif
