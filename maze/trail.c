#include "maze/trail.h"

struct trail trail_of(const struct maze *maze, struct route route)
{
    struct trail trail = {0};
    struct place at = maze_place(maze, maze->start);
    for (size_t i = 0; route.time != UNREACHABLE && i <= route.move_count && !trail.broke; i++) {
        at = i > 0 ? place_after(at, route.moves[i - 1]) : at;
        APPEND(trail.place, trail.count, at);
        trail.broke = !maze_holds(maze, at) || maze->cost[maze_cell(maze, at)] == COST_WALL;
    }
    return trail;
}
