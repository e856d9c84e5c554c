/* A quick sample of a maze, to spare sweep the mazes on which it would soon give up. It decides
 * only which method runs first, never the answer. */
#ifndef SOLVERS_SWEEP_PROBE_H
#define SOLVERS_SWEEP_PROBE_H

#include "kernel.h"

enum { PROBES = 16, THINNEST = 17, LARGE = 1536 };

AVX2 static inline uint32_t wall_bits(const uint8_t *cost)
{
    __m128i cells = _mm_loadu_si128((const __m128i *)cost);
    return (uint32_t)_mm_movemask_epi8(_mm_cmpeq_epi8(cells, _mm_setzero_si128()));
}

/* Counts the wall-free 2x2 squares among 16 side by side. Corridors have none. */
AVX2 static inline uint32_t open_squares(const uint8_t *top, size_t cols)
{
    uint32_t walled =
        wall_bits(top) | wall_bits(top + 1) | wall_bits(top + cols) | wall_bits(top + cols + 1);
    return LANES - (uint32_t)__builtin_popcount(walled);
}

AVX2 static inline bool worth_sweeping(const struct solver_problem *problem)
{
    size_t rows = problem->rows, cols = problem->cols;
    if (rows < THINNEST || cols < THINNEST)
        return false;
    uint32_t open = 0;
    for (size_t i = 0; i < PROBES; i++) {
        size_t row = (rows - 2) * i / (PROBES - 1);
        size_t col = (cols - THINNEST) * (i * 7 % PROBES) / (PROBES - 1);
        open += open_squares(problem->cost + row * cols + col, cols);
    }
    /* Where walls nearly disconnect the maze, routes double back so often that sweeping pays only
     * on large mazes. */
    bool is_large = rows >= LARGE && cols >= LARGE;
    return open * 100 >= PROBES * LANES * (is_large ? 6 : 28);
}

#endif
