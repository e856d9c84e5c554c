#include "judge/answer/solver_check.h"

#include "core/hash.h"
#include "judge/answer/rules.h"

bool judge_move_count(const struct maze *maze, struct solver_result *result, struct fault *fault)
{
    /* A route that only wanders is still followed, to show where it goes wrong. */
    enum { SPARE_MOVES = 1000 };
    uint32_t count = result->move_count;
    if (count > 0 && !result->moves)
        return fault_set(fault, VERDICT_BAD_FORMAT, "result",
                         "move_count is set but moves is NULL");
    if (count <= 4 * (uint64_t)maze_cells(maze) + SPARE_MOVES)
        return true;
    result->move_count = 0;
    return fault_set(fault, VERDICT_WRONG_ANSWER, "move count",
                     "move_count is %s, but the maze has only %s%s", count_words(count).text,
                     plural_words(maze_cells(maze), "cell").text,
                     count > INT32_MAX ? ": has it gone below zero?" : "");
}

bool judge_result(const struct maze *maze, struct expectation expected, const struct solver *solver,
                  bool time_only, struct solver_result *result, struct fault *fault)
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
    if (!judge_move_count(maze, result, fault) ||
        !judge_moves(maze, result->moves, result->move_count, &walked, NULL, fault) ||
        !judge_time(maze, expected.time, claimed, walked, fault))
        return false;
    if ((solver->flags & SOLVER_CANONICAL) && !maze->problem->has_zero_costs &&
        XXH3_64bits(result->moves, result->move_count) != expected.route_hash)
        return fault_set(fault, VERDICT_WRONG_ANSWER, "not canonical",
                         "the route is optimal, but it is not the canonical one that the solver's "
                         "flag promises");
    return true;
}
