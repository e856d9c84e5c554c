#include "maze/reach.h"

#include <stdlib.h>

/* Depth first, leaning towards the other end: on open ground the floods meet after few cells. */
struct flood {
    uint32_t *stack;
    size_t count, capacity;
    uint8_t mark;
    unsigned first_move;
};

static void enter(struct flood *flood, uint8_t *marks, uint32_t cell)
{
    if (flood->count == flood->capacity) {
        flood->capacity = 2 * flood->capacity + 64;
        flood->stack = xrealloc(flood->stack, flood->capacity, sizeof *flood->stack);
    }
    flood->stack[flood->count++] = cell;
    marks[cell] = flood->mark;
}

/* Returns whether the flood touched the other one. */
static bool spread(struct flood *flood, const struct maze *maze, uint8_t *marks)
{
    struct place from = maze_place(maze, flood->stack[--flood->count]);
    for (unsigned turn = 0; turn < 4; turn++) {
        struct place place = place_after(from, (flood->first_move + turn) % 4);
        uint32_t cell = maze_cell(maze, place);
        if (!maze_holds(maze, place) || maze->cost[cell] == COST_WALL || marks[cell] == flood->mark)
            continue;
        if (marks[cell] != 0)
            return true;
        enter(flood, marks, cell);
    }
    return false;
}

bool goal_is_reachable(const struct maze *maze)
{
    if (maze->cost[maze->start] == COST_WALL || maze->cost[maze->goal] == COST_WALL)
        return false;
    uint8_t *marks = xcalloc(maze_cells(maze), 1);
    struct flood outward = {.mark = 1, .first_move = SOLVER_UP};
    struct flood homeward = {.mark = 2, .first_move = SOLVER_DOWN};
    enter(&outward, marks, maze->start);
    enter(&homeward, marks, maze->goal);
    bool met = maze->start == maze->goal;
    while (!met && outward.count > 0 && homeward.count > 0)
        met = spread(&outward, maze, marks) || spread(&homeward, maze, marks);
    free(outward.stack);
    free(homeward.stack);
    free(marks);
    return met;
}
