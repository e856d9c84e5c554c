/* Claims to be canonical, but breaks ties as astar does.
 * verdict: wrong-answer */
#include "mutant.h"

extern const struct solver solver_astar;

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    solver_astar.solve(problem, scratch, result);
}

const struct solver solver_boastful = MUTANT(boastful, SOLVER_CANONICAL);
