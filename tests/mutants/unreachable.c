/* Gives up on routes of 10 seconds or more.
 * verdict: wrong-answer */
#include "mutant.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    solver_dial.solve(problem, scratch, result);
    if (result->time >= 10)
        result->status = SOLVER_UNREACHABLE;
}

const struct solver solver_unreachable = MUTANT(unreachable, 0);
