#include "maze/problem/promises.h"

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
        flood->stack = (uint32_t *)xrealloc(flood->stack, flood->capacity, sizeof *flood->stack);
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
        if (!maze_holds(maze, place) || is_wall(maze, cell) || marks[cell] == flood->mark)
            continue;
        if (marks[cell] != 0)
            return true;
        enter(flood, marks, cell);
    }
    return false;
}

bool goal_is_reachable(const struct maze *maze)
{
    if (is_wall(maze, maze->query.start) || is_wall(maze, maze->query.goal))
        return false;
    AUTO uint8_t *marks = (uint8_t *)xcalloc(maze_cells(maze), 1);
    struct flood outward = {.mark = 1, .first_move = SOLVER_UP};
    struct flood homeward = {.mark = 2, .first_move = SOLVER_DOWN};
    enter(&outward, marks, maze->query.start);
    enter(&homeward, marks, maze->query.goal);
    bool met = maze->query.start == maze->query.goal;
    while (!met && outward.count > 0 && homeward.count > 0)
        met = spread(&outward, maze, marks) || spread(&homeward, maze, marks);
    FREE_ALL(outward.stack, homeward.stack);
    return met;
}

static void add_to_region(struct region *region, const struct maze *maze, uint32_t cell)
{
    if (is_wall(maze, cell) || region->holds[cell])
        return;
    region->holds[cell] = true;
    region->cell[region->count++] = cell;
}

void region_move(struct region *region, const struct maze *maze, uint32_t cell)
{
    region->count = 0;
    add_to_region(region, maze, cell);
    for (uint32_t i = 0; i < region->count; i++) {
        struct place from = maze_place(maze, region->cell[i]);
        for (unsigned move = 0; move < 4; move++)
            if (maze_holds(maze, place_after(from, move)))
                add_to_region(region, maze, maze_cell(maze, place_after(from, move)));
    }
}

struct region region_round(const struct maze *maze, uint32_t cell)
{
    struct region region = {(uint32_t *)xrealloc(NULL, maze_cells(maze), sizeof(uint32_t)), 0,
                            (bool *)xcalloc(maze_cells(maze), sizeof(bool))};
    region_move(&region, maze, cell);
    return region;
}

void region_free(struct region *region)
{
    FREE_ALL(region->cell, region->holds);
}
