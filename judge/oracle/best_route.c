#include "judge/oracle/best_route.h"

#include "judge/oracle/oracle.h"
#include "maze/draw/draw_png.h"

void add_best_route_png(struct buffer *out, const struct maze *maze, uint32_t pixels)
{
    if (!has_oracle(maze->problem)) {
        add_maze_png(out, maze, NULL, (struct route){.time = UNREACHABLE}, pixels);
        return;
    }
    struct oracle oracle = {0};
    oracle_solve(&oracle, maze);
    add_maze_png(out, maze, oracle.time, oracle_route(&oracle, maze), pixels);
    oracle_free(&oracle);
}

size_t first_wrong_step(const struct maze *maze, const struct trail *trail)
{
    if (trail->broke)
        return trail->count - 1;
    struct maze reversed = *maze;
    reversed.start = maze->goal;
    reversed.goal = maze->start;
    struct oracle to_goal = {0};
    uint64_t best = oracle_solve(&to_goal, &reversed), before = 0;
    size_t step = 0;
    for (; step < trail->count; step++) {
        uint32_t cell = maze_cell(maze, trail->place[step]);
        if (before + to_goal.time[cell] > best)
            break;
        before += entry_time(maze->cost[cell]);
    }
    oracle_free(&to_goal);
    return step < trail->count ? step : NO_STEP;
}
