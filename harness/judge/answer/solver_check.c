#include "judge/answer/rules.h"
#include "judge/referee/referee.h"
#include "run/run.h"

bool judge_move_count(const struct maze *maze, struct solver_result *result, struct fault *fault)
{
    /* A route that only wanders is still followed, to show where it goes wrong. */
    enum { SPARE_MOVES = 1000 };
    uint32_t count = result->move_count;
    if (count > 0 && !result->moves)
        return wrong_answer(fault, "result", "move_count is set but moves is NULL");
    if (count <= 4 * (uint64_t)maze_cells(maze) + SPARE_MOVES)
        return true;
    result->move_count = 0;
    return wrong_answer(fault, "move count", "move_count is %s, but the maze has only %s%s",
                        count_words(count).text, plural_words(maze_cells(maze), "cell").text,
                        count > INT32_MAX ? ": has it gone below zero?" : "");
}

bool judge_walk(const struct maze *maze, const struct solver_result *result, uint64_t *walked,
                struct fault *fault)
{
    struct maze from_its_start = *maze;
    if (maze->query.other_start_count > 0) {
        if (which_start(maze, result->start) == start_count(maze) || is_wall(maze, result->start))
            return wrong_answer(fault, "start",
                                "the result's start is cell %u, which is none of the open starts",
                                result->start);
        from_its_start.query.start = result->start;
    }
    return judge_moves(&from_its_start, result->moves, result->move_count, walked, NULL, fault);
}

static struct words field_words(const struct maze *maze, uint64_t time)
{
    return time == UNREACHABLE ? (struct words){"SOLVER_NEVER"}
                               : time_text(maze, (int64_t)time, "");
}

static bool judge_field(const struct maze *maze, struct expectation expected, struct route given,
                        struct fault *fault)
{
    if (hash_of_route(maze, given) == expected.route_hash)
        return true;
    AUTO_ORACLE oracle = {0};
    oracle_solve(&oracle, maze);
    uint32_t cell = 0;
    while (cell + 1 < maze_cells(maze) && time_in_field(given, cell) == oracle.time[cell])
        cell++;
    return wrong_answer(fault, "field", "its field has %s at " PLACE ", expected %s",
                        field_words(maze, time_in_field(given, cell)).text,
                        ROW_COL(maze_place(maze, cell)), field_words(maze, oracle.time[cell]).text);
}

static bool owes_canonical_route(const struct solver *solver, const struct maze *maze)
{
    return (solver->flags & (SOLVER_CANONICAL | SOLVER_INEXACT)) == SOLVER_CANONICAL &&
           !maze->problem->has_zero_costs && !needs_of(maze);
}

bool judge_result(const struct maze *maze, struct expectation expected, const struct solver *solver,
                  bool time_only, struct solver_result *result, const uint64_t *field,
                  struct fault *fault)
{
    if (result->status != SOLVER_FOUND && result->status != SOLVER_UNREACHABLE)
        return wrong_answer(fault, "result",
                            "it sets no status: result->status is %d, and must be SOLVER_FOUND or "
                            "SOLVER_UNREACHABLE",
                            (int)result->status);
    struct route route = route_of(result, field, maze);
    if (route.field)
        return judge_field(maze, expected, route, fault);
    if (!judge_reachability(maze, expected.time, result->status == SOLVER_FOUND, fault))
        return false;
    if (result->status == SOLVER_UNREACHABLE)
        return true;
    if (needs_of(maze) && result->long_time == 0 && result->time != 0)
        return wrong_answer(fault, "result",
                            "it sets `time`, but on terrain the time goes in `long_time`");
    const bool is_inexact = solver->flags & SOLVER_INEXACT;
    if (time_only)
        return (is_inexact && route.time > expected.time) ||
               judge_bare_time(maze, expected.time, (int64_t)route.time, "time only", fault);
    uint64_t walked = 0;
    if (!judge_move_count(maze, result, fault) || !judge_walk(maze, result, &walked, fault) ||
        !judge_time(maze, is_inexact ? MAX(walked, expected.time) : expected.time,
                    (int64_t)route.time, walked, fault))
        return false;
    if (owes_canonical_route(solver, maze) && hash_of_route(maze, route) != expected.route_hash)
        return wrong_answer(fault, "not canonical",
                            "the route is optimal, but it is not the canonical one that the "
                            "solver's flag promises");
    return true;
}
