/* Expects scratch memory to be zero.
 * verdict: wrong-answer */
#include "mutant.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    const uint8_t *goal_is_closed = scratch->alloc(scratch, 1);
    result->status = SOLVER_UNREACHABLE;
    if (!*goal_is_closed)
        solver_dial.solve(problem, scratch, result);
}

const struct solver solver_zeroed = MUTANT(zeroed, 0);
