/* Never returns when it meets a 9.
 * verdict: timeout */
#include "mutant.h"

#include <unistd.h>

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    while (holds_cost(problem, SOLVER_MAX_COST))
        pause();
    solver_dial.solve(problem, scratch, result);
}

const struct solver solver_hang = MUTANT(hang, 0);
