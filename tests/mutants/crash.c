/* Crashes when it meets a 9.
 * verdict: crash */
#include "mutant.h"

#include <stdlib.h>

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (holds_cost(problem, SOLVER_MAX_COST))
        abort();
    solver_dial.solve(problem, scratch, result);
}

const struct solver solver_crash = MUTANT(crash, 0);
