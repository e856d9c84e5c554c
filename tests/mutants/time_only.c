/* Wrong only when the route is not wanted: it then leaves out the goal's monster.
 * verdict: wrong-answer */
#include "mutant.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    solver_dial.solve(problem, scratch, result);
    if (problem->time_only)
        result->time -= problem->cost[problem->goal] - 1U;
}

const struct solver solver_time_only = MUTANT(time_only, SOLVER_CANONICAL);
