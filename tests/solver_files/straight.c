/* A solver for eight neighbours that never moves diagonally. -DFLAGS= gives it further flags. */
#include "common/best_first.h"

#ifndef FLAGS
#define FLAGS 0
#endif
#ifndef DISCOUNT
#define DISCOUNT 0
#endif

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    struct solver_problem four = *problem;
    four.diagonal = 0;
    result->status = SOLVER_UNREACHABLE;
    solve_best_first(&four, scratch, result, BY_TIME);
    result->long_time *= problem->straight - DISCOUNT;
}

const struct solver solver_straight = {
    .name = "straight", .flags = SOLVER_OCTILE_ONLY | (FLAGS), .solve = solve};
