/* Takes walls for free cells.
 * verdict: wrong-answer */
#include "mutant.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    size_t cells = (size_t)problem->rows * problem->cols;
    uint8_t *cost = scratch->alloc(scratch, cells);
    for (size_t i = 0; i < cells; i++)
        cost[i] = problem->cost[i] == SOLVER_WALL ? 1 : problem->cost[i];
    struct solver_problem opened = *problem;
    opened.cost = cost;
    solver_dial.solve(problem, scratch, result);
    if (result->status == SOLVER_FOUND)
        solver_dial.solve(&opened, scratch, result);
}

const struct solver solver_wall = MUTANT(wall, 0);
