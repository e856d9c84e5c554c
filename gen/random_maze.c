#include "gen/random_maze.h"

#include "gen/mutate.h"

bool scope_allows(enum scope scope, const struct batch *batch)
{
    for (size_t i = 0; scope == SCOPE_BEYOND && i < batch->count; i++)
        if (!maze_has_corner_ends(&batch->maze[i]))
            return false;
    return scope != SCOPE_LEGAL || batch_is_legal(batch);
}

static void vary_ends(struct maze *maze, struct prng *prng, enum scope scope)
{
    if (scope == SCOPE_SOLVERS && prng_one_in(prng, 3)) {
        maze->start = prng_one_in(prng, 4) ? maze->start : prng_below(prng, maze_cells(maze));
        maze->goal = prng_below(prng, maze_cells(maze));
        if (prng_one_in(prng, 2)) /* routes along the right edge, where a row's bytes run out */
            maze->goal += maze->cols - 1 - maze->goal % maze->cols;
    }
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 6))
        maze->cost[maze->start] = (uint8_t)prng_below(prng, SOLVER_MAX_COST + 1);
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 40))
        maze->cost[maze->goal] = COST_WALL;
}

struct maze random_maze(struct prng *prng, uint32_t rows, uint32_t cols, enum scope scope,
                        uint32_t *used_families)
{
    struct recipe recipe = varied_recipe(prng, rows, cols);
    struct maze maze = {0};
    generate(&maze, &recipe, 0);
    *used_families |= 1U << (recipe.family - families);
    if (prng_one_in(prng, 5))
        mutate_maze(&maze, prng);
    vary_ends(&maze, prng, scope);
    return maze;
}
