/* Solvers that are wrong on purpose. Each runs the real dial solver and spoils one thing, and the
 * first comment of its file declares the verdict that it must get. */
#ifndef TESTS_MUTANTS_MUTANT_H
#define TESTS_MUTANTS_MUTANT_H

#include "solver.h"

#include <string.h>

extern const struct solver solver_dial;

#define MUTANT(word, solver_flags)                                                                 \
    {                                                                                              \
        .name = #word, .summary = "wrong on purpose", .flags = (solver_flags), .solve = solve      \
    }

static inline bool holds_cost(const struct solver_problem *problem, uint8_t cost)
{
    return memchr(problem->cost, cost, (size_t)problem->rows * problem->cols) != NULL;
}

#endif
