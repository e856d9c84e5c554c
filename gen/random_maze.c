#include "gen/random_maze.h"

#include "gen/adapt.h"
#include "gen/mutate.h"

static void vary_ends(struct maze *maze, struct prng *prng, enum scope scope)
{
    if (current_problem()->is.ends != ENDS_IN_CORNERS) {
        if (maze_cells(maze) > 1 && !prng_one_in(prng, 6))
            place_ends(maze,
                       prng_one_in(prng, 2) ? PLACE_ANYWHERE
                                            : (enum placing)prng_below(prng, PLACINGS),
                       prng);
    } else if (scope == SCOPE_SOLVERS && prng_one_in(prng, 3)) {
        maze->start = prng_one_in(prng, 4) ? maze->start : prng_below(prng, maze_cells(maze));
        maze->goal = prng_below(prng, maze_cells(maze));
        if (prng_one_in(prng, 2)) /* routes along the right edge, where a row's bytes run out */
            maze->goal += maze->cols - 1 - maze->goal % maze->cols;
    }
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 6))
        maze->cost[maze->start] = adapted_cost((uint8_t)prng_below(prng, SOLVER_MAX_COST + 1));
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 40))
        maze->cost[maze->goal] = adapted_cost(COST_WALL);
    mend_ends(maze, scope);
    if (scope != SCOPE_SOLVERS)
        keep_connected(maze, prng);
}

static void add_further_starts(struct maze *maze, struct prng *prng)
{
    const struct problem *problem = current_problem();
    for (uint32_t left = prng_below(prng, 4); left > 0; left--) {
        uint32_t cell = prng_below(prng, maze_cells(maze));
        if (cell == maze->start || cell == maze->goal)
            continue;
        maze->cost[cell] = problem->cost_of[(uint8_t)problem->is.start];
        maze_set_symbol(maze, cell, problem->is.start);
    }
}

struct maze random_maze(struct prng *prng, uint32_t rows, uint32_t cols, enum scope scope,
                        uint32_t *used_families)
{
    mend_size(scope, &rows, &cols);
    struct recipe recipe = varied_recipe(prng, rows, cols);
    struct maze maze = {0};
    generate(&maze, &recipe, 0);
    *used_families |= 1U << (recipe.family - families);
    if (prng_one_in(prng, 5))
        mutate_maze(&maze, prng);
    vary_ends(&maze, prng, scope);
    if (scope == SCOPE_BEYOND && current_problem()->is.has_several_starts)
        add_further_starts(&maze, prng);
    return maze;
}
