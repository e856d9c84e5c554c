#include "judge/answer/rules.h"

struct words time_text(const struct maze *maze, int64_t time, const char *unit)
{
    if (!maze->query.rules.diagonal)
        return words_of("%" PRId64 "%s", time, unit);
    return words_of(time % time_scale(maze) ? "%.5f" : "%.0f", (double)time / time_scale(maze));
}

static struct words with_unit(const struct maze *maze, uint64_t time)
{
    return time_text(maze, (int64_t)time, answer_form(maze).unit);
}

bool judge_reachability(const struct maze *maze, uint64_t best, bool claims_route,
                        struct fault *fault)
{
    if (claims_route && best == UNREACHABLE)
        return wrong_answer(fault, "route where there is none",
                            "it gives a route, but the goal cannot be reached");
    if (!claims_route && best != UNREACHABLE)
        return wrong_answer(fault, "misses the best route",
                            "it says that the goal cannot be reached, but a route takes %s",
                            with_unit(maze, best).text);
    return true;
}

bool judge_entry(const struct maze *maze, struct place from, struct place to, struct fault *fault)
{
    bool is_beside = move_between(from, to) < moves_in(maze);
    const char *cause = !maze_holds(maze, to)                ? "leaves the maze"
                        : !is_beside                         ? "is not one step"
                        : is_wall(maze, maze_cell(maze, to)) ? "walks into a wall"
                        : cuts_a_corner(maze, from, to)      ? "cuts the corner of a wall"
                                                             : NULL;
    return !cause || wrong_answer(fault, "illegal move", "the move " PLACE "->" PLACE " %s",
                                  ROW_COL(from), ROW_COL(to), cause);
}

bool judge_arrival(const struct maze *maze, struct place at, struct fault *fault)
{
    struct place goal = maze_place(maze, maze->query.goal);
    return same_place(at, goal) ||
           wrong_answer(fault, "illegal move",
                        "the route ends at " PLACE ", expected the goal " PLACE, ROW_COL(at),
                        ROW_COL(goal));
}

bool judge_moves(const struct maze *maze, const uint8_t *moves, size_t count, uint64_t *walked,
                 struct trail *trail, struct fault *fault)
{
    struct place at = maze_place(maze, maze->query.start);
    *walked = time_at_start(maze);
    if (trail)
        APPEND(trail->place, trail->count, at);
    for (size_t i = 0; i < count; i++) {
        if (moves[i] >= moves_in(maze))
            return wrong_answer(fault, "result", "move %u is %u, not a solver_move%s",
                                (unsigned)i + 1, moves[i],
                                moves[i] < NO_MOVE ? " for four neighbours" : "");
        struct place next = place_after(at, moves[i]);
        if (trail)
            APPEND(trail->place, trail->count, next);
        if (!judge_entry(maze, at, next, fault))
            return false;
        at = next;
        *walked += move_time(maze, maze_cell(maze, at), moves[i]);
    }
    return judge_arrival(maze, at, fault);
}

bool judge_time(const struct maze *maze, uint64_t best, int64_t claimed, uint64_t walked,
                struct fault *fault)
{
    if (walked < best)
        die("the harness has failed: a legal route of %" PRIu64 " beats its oracle's %" PRIu64,
            walked, best);
    if (claimed != (int64_t)walked)
        return wrong_answer(fault, "miscount", "it says %s, but its route takes %s",
                            with_unit(maze, (uint64_t)claimed).text, with_unit(maze, walked).text);
    return walked == best ||
           wrong_answer(fault, "misses the best route", "its route takes %s, but the best takes %s",
                        with_unit(maze, walked).text, with_unit(maze, best).text);
}

bool judge_bare_time(const struct maze *maze, uint64_t best, int64_t claimed, const char *kind,
                     struct fault *fault)
{
    return claimed == (int64_t)best ||
           wrong_answer(fault, kind, "it says %s, but the best route takes %s",
                        with_unit(maze, (uint64_t)claimed).text, with_unit(maze, best).text);
}
