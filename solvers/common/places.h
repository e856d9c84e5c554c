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
    return (uint32_t)((move == SOLVER_DOWN) - (move == SOLVER_UP));
}

static inline uint32_t col_step(unsigned move)
{
    return (uint32_t)((move == SOLVER_RIGHT) - (move == SOLVER_LEFT));
}

#endif
