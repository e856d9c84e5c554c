/* Leaves the goal's monster out of the time.
 * verdict: wrong-answer */
#include "mutant.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    solver_dial.solve(problem, scratch, result);
    result->time -= problem->cost[problem->goal] - 1U;
}

const struct solver solver_miscount = MUTANT(miscount, 0);
