/* Rows and columns. */
#ifndef SOLVERS_COMMON_PLACES_H
#define SOLVERS_COMMON_PLACES_H

#include "../solver.h"

static inline uint32_t gap(uint32_t a, uint32_t b)
{
    return a > b ? a - b : b - a;
}

/* What a move adds to the row and to the column, modulo 2^32. */
static inline uint32_t row_step(unsigned move)
{
    static const int8_t step[8] = {-1, 0, 1, 0, -1, 1, 1, -1};
    return (uint32_t)step[move];
}

static inline uint32_t col_step(unsigned move)
{
    static const int8_t step[8] = {0, -1, 0, 1, -1, -1, 1, 1};
    return (uint32_t)step[move];
}

#endif
