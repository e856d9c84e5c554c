#include "judge/referee/referee.h"
#include "maze/draw/draw.h"

void add_best_route_png(struct buffer *out, const struct maze *maze, uint32_t pixels)
{
    AUTO_ORACLE oracle = {0};
    struct route route = best_route(&oracle, maze);
    add_maze_png(out, maze, oracle.time, route, pixels);
}

/* For each cell, whether some best route passes through it. Free it. */
static bool *cells_on_best_routes(const struct maze *maze, const uint64_t *time)
{
    bool *is_on = xcalloc(maze_cells(maze), sizeof *is_on);
    AUTO uint32_t *stack = xcalloc(maze_cells(maze), sizeof *stack);
    uint32_t count = 0;
    is_on[stack[count++] = maze->query.goal] = true;
    while (count > 0 && time[maze->query.goal] != UNREACHABLE) {
        struct place at = maze_place(maze, stack[--count]);
        for (unsigned back = 0; back < moves_in(maze); back++) {
            uint32_t from = maze_cell(maze, place_after(at, back));
            if (time_by_way_of(maze, time, at, back) == time[maze_cell(maze, at)] && !is_on[from])
                is_on[stack[count++] = from] = true;
        }
    }
    return is_on;
}

size_t first_wrong_step(const struct maze *maze, const struct trail *trail)
{
    if (trail->broke)
        return trail->count - 1;
    AUTO_ORACLE oracle = {0};
    size_t step = oracle_solve(&oracle, maze) == UNREACHABLE ? trail->count : 0;
    AUTO bool *is_on_best = cells_on_best_routes(maze, oracle.time);
    for (uint64_t now = time_at_start(maze); step < trail->count; step++) {
        uint32_t cell = maze_cell(maze, trail->place[step]);
        if (step > 0)
            now += move_time(maze, cell, move_between(trail->place[step - 1], trail->place[step]));
        if (!is_on_best[cell] || now > oracle.time[cell])
            break;
    }
    return step < trail->count ? step : NO_STEP;
}
