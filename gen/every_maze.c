#include "gen/cases.h"

/* Returns how many costs the cell may have, and lists them. */
static uint32_t choices_for(enum scope scope, const struct maze *maze, uint32_t cell,
                            uint8_t cost[4])
{
    static const uint8_t drawn[] = {COST_FREE, 2, SOLVER_MAX_COST, COST_WALL};
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(drawn); i++) {
        cost[count] = (uint8_t)cost_due(maze, cell, adapted_cost(maze->problem, drawn[i]), scope);
        count += !memchr(cost, cost[count], count);
    }
    return count;
}

static uint64_t pairs_of_ends(const struct maze *maze)
{
    uint64_t cells = maze_cells(maze);
    return maze->problem->ends == ENDS_IN_CORNERS || cells == 1 ? 1 : cells * (cells - 1);
}

uint64_t count_every_maze(const struct cases *cases)
{
    const uint32_t rows = cases->every_rows, cols = cases->every_cols;
    const struct maze shape = {cases->problem, {rows, .cols = cols}, {.goal = rows * cols - 1}};
    uint64_t count = pairs_of_ends(&shape);
    for (uint32_t cell = 0; cell < rows * cols; cell++)
        count *= choices_for(cases->scope, &shape, cell, (uint8_t[4]){0});
    return count;
}

/* Where a route is promised, a maze without one has walls opened, and so repeats another. The index
 * is read as digits: one for the ends, and then one for each cell. */
struct maze numbered_maze(const struct cases *cases, uint64_t index)
{
    struct maze maze = maze_new(cases->problem, cases->every_rows, cases->every_cols);
    struct prng prng = prng_stream(0, index);
    uint32_t cells = maze_cells(&maze);
    uint64_t pairs = pairs_of_ends(&maze);
    if (pairs > 1) {
        maze.query.start = (uint32_t)(index % cells);
        maze.query.goal = (maze.query.start + 1 + (uint32_t)(index % pairs / cells)) % cells;
        index /= pairs;
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint8_t cost[4];
        uint32_t choices = choices_for(cases->scope, &maze, cell, cost);
        maze_set_cost(&maze, cell, cost[index % choices]);
        index /= choices;
    }
    if (cases->scope != SCOPE_SOLVERS)
        keep_connected(&maze, &prng);
    return maze;
}
