/* Steps back and forth once before it sets off, and counts that honestly.
 * verdict: wrong-answer */
#include "mutant.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    solver_dial.solve(problem, scratch, result);
    if (result->move_count == 0)
        return;
    uint8_t *moves = scratch->alloc(scratch, result->move_count + 2), first = result->moves[0];
    const uint32_t step[4] = {0 - problem->cols, UINT32_MAX, problem->cols, 1};
    moves[0] = first;
    moves[1] = first ^ 2;
    memcpy(moves + 2, result->moves, result->move_count);
    result->time += problem->cost[problem->start + step[first]] + problem->cost[problem->start];
    result->moves = moves;
    result->move_count += 2;
}

const struct solver solver_longer = MUTANT(longer, 0);
