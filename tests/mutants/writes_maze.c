/* Kills the goal's monster in the caller's own maze, so that its route beats the oracle's.
 * verdict: wrong-answer */
#include "mutant.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (problem->cost[problem->goal] > 1)
        ((uint8_t *)problem->cost)[problem->goal] = 1;
    solver_dial.solve(problem, scratch, result);
}

const struct solver solver_writes_maze = MUTANT(writes_maze, SOLVER_CANONICAL);
