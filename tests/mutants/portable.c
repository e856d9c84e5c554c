/* Wrong only with the vector path off.
 * verdict: wrong-answer */
#include "mutant.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    solver_dial.solve(problem, scratch, result);
    result->time += problem->no_vectors;
}

const struct solver solver_portable = MUTANT(portable, SOLVER_VECTORS);
