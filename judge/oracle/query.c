#include "judge/oracle/query.h"

#include <stdlib.h>
#include <string.h>

static inline void push_cell(struct cell_stack *stack, uint32_t cell)
{
    if (stack->count == stack->room) {
        stack->room = 2 * stack->room + 64;
        stack->cell = (uint32_t *)xrealloc(stack->cell, stack->room, sizeof *stack->cell);
    }
    stack->cell[stack->count++] = cell;
}

/* Never more than the time that is left. */
static inline uint32_t least_time_left(const struct maze *maze, struct place from,
                                       struct place goal)
{
    uint32_t moves = (uint32_t)(abs((int)(from.row - goal.row)) + abs((int)(from.col - goal.col)));
    return maze->problem->has_zero_costs ? 0 : moves;
}

/* Returns how many neighbours it has put on a stack. */
static inline size_t expand_cell(struct query_search *search, const struct maze *maze,
                                 struct place at, struct place goal)
{
    size_t pushed = 0;
    uint32_t now = search->time[maze_cell(maze, at)];
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
        struct place beside = place_after(at, move);
        uint32_t cell = maze_cell(maze, beside);
        if (!maze_holds(maze, beside) || maze->cost[cell] == COST_WALL ||
            now + entry_time(maze->cost[cell]) >= search->time[cell])
            continue;
        push_cell(&search->reached, cell);
        search->time[cell] = now + entry_time(maze->cost[cell]);
        uint32_t estimate = search->time[cell] + least_time_left(maze, beside, goal);
        push_cell(&search->waiting[estimate % ESTIMATE_STACKS], cell);
        pushed++;
    }
    return pushed;
}

static uint64_t search_to_goal(struct query_search *search, const struct maze *maze)
{
    struct place goal = maze_place(maze, maze->goal);
    search->time[maze->start] = (uint32_t)time_at_start(maze);
    uint32_t estimate =
        search->time[maze->start] + least_time_left(maze, maze_place(maze, maze->start), goal);
    push_cell(&search->reached, maze->start);
    push_cell(&search->waiting[estimate % ESTIMATE_STACKS], maze->start);
    for (size_t waiting = 1; waiting > 0; waiting--) {
        while (search->waiting[estimate % ESTIMATE_STACKS].count == 0)
            estimate++;
        struct cell_stack *stack = &search->waiting[estimate % ESTIMATE_STACKS];
        uint32_t cell = stack->cell[--stack->count];
        struct place at = maze_place(maze, cell);
        if (cell == maze->goal)
            return search->time[cell];
        /* Otherwise it has since been reached sooner, and expanded then. */
        if (search->time[cell] + least_time_left(maze, at, goal) == estimate)
            waiting += expand_cell(search, maze, at, goal);
    }
    return UNREACHABLE;
}

uint64_t time_of_query(struct query_search *search, const struct maze *maze)
{
    if (maze->cost[maze->start] == COST_WALL || maze->cost[maze->goal] == COST_WALL)
        return UNREACHABLE;
    if (maze_cells(maze) > search->capacity) {
        search->capacity = maze_cells(maze);
        search->time = (uint32_t *)xrealloc(search->time, search->capacity, sizeof *search->time);
        memset(search->time, 0xFF, search->capacity * sizeof *search->time);
    }
    uint64_t time = search_to_goal(search, maze);
    while (search->reached.count > 0)
        search->time[search->reached.cell[--search->reached.count]] = UINT32_MAX;
    for (size_t i = 0; i < ESTIMATE_STACKS; i++)
        search->waiting[i].count = 0;
    return time;
}

void query_search_free(struct query_search *search)
{
    free(search->time);
    free(search->reached.cell);
    for (size_t i = 0; i < ESTIMATE_STACKS; i++)
        free(search->waiting[i].cell);
}
