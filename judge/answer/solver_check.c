#include "judge/answer/solver_check.h"

#include "core/hash.h"
#include "judge/answer/rules.h"

static bool walk_moves(const struct maze *maze, const struct solver_result *result, uint64_t *time,
                       struct fault *fault)
{
    if (result->move_count > 0 && !result->moves)
        return fault_set(fault, VERDICT_BAD_FORMAT, "result",
                         "move_count is set but moves is NULL");
    return judge_moves(maze, result->moves, result->move_count, time, NULL, fault);
}

bool judge_result(const struct maze *maze, struct expectation expected, const struct solver *solver,
                  bool time_only, const struct solver_result *result, struct fault *fault)
{
    if (result->status != SOLVER_FOUND && result->status != SOLVER_UNREACHABLE)
        return fault_set(fault, VERDICT_BAD_FORMAT, "result",
                         "the result's status is %d, not a solver_status", (int)result->status);
    if (!judge_reachability(maze, expected.time, result->status == SOLVER_FOUND, fault))
        return false;
    if (result->status == SOLVER_UNREACHABLE)
        return true;
    uint32_t claimed = result->time + solver_time_shift(maze);
    if (time_only)
        return judge_bare_time(maze, expected.time, claimed, "time only", fault);
    uint64_t walked = 0;
    if (!walk_moves(maze, result, &walked, fault) ||
        !judge_time(maze, expected.time, claimed, walked, fault))
        return false;
    if ((solver->flags & SOLVER_CANONICAL) && !maze->problem->has_zero_costs &&
        XXH3_64bits(result->moves, result->move_count) != expected.route_hash)
        return fault_set(fault, VERDICT_WRONG_ANSWER, "not canonical",
                         "the route is optimal, but it is not the canonical one that the solver's "
                         "flag promises");
    return true;
}
