#include "gen/random_maze.h"

#include "gen/adapt.h"
#include "gen/mutate.h"

/* Solvers that work in blocks of 16 go wrong first on either side of a block's edge. */
static uint32_t beside_a_multiple_of_16(uint32_t length, struct prng *prng)
{
    uint32_t place = prng_below(prng, length) | 15;
    place = prng_one_in(prng, 2) ? place - 15 : place;
    return place < length ? place : length - 1;
}

static uint32_t any_cell(const struct maze *maze, struct prng *prng)
{
    struct place place = maze_place(maze, prng_below(prng, maze_cells(maze)));
    place.row = prng_one_in(prng, 2) ? beside_a_multiple_of_16(maze->grid.rows, prng) : place.row;
    place.col = prng_one_in(prng, 2) ? beside_a_multiple_of_16(maze->grid.cols, prng) : place.col;
    return maze_cell(maze, place);
}

void move_ends_anywhere(struct maze *maze, struct prng *prng)
{
    maze->query.start = prng_one_in(prng, 4) ? maze->query.start : any_cell(maze, prng);
    maze->query.goal = any_cell(maze, prng);
    if (prng_one_in(prng, 4)) /* routes along the right edge, where a row's bytes run out */
        maze->query.goal += maze->grid.cols - 1 - maze->query.goal % maze->grid.cols;
}

static void vary_ends(struct maze *maze, struct prng *prng, enum scope scope)
{
    if (maze->problem->ends != ENDS_IN_CORNERS) {
        if (maze_cells(maze) > 1 && !prng_one_in(prng, 6))
            place_ends(maze,
                       prng_one_in(prng, 2) ? PLACE_ANYWHERE
                                            : (enum placing)prng_below(prng, PLACINGS),
                       prng);
    } else if (scope == SCOPE_SOLVERS && prng_one_in(prng, 2)) {
        move_ends_anywhere(maze, prng);
    }
    if (!maze->problem->is_plain && scope != SCOPE_SOLVERS)
        return;
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 6))
        maze_set_cost(maze, maze->query.start,
                      adapted_cost(maze->problem, (uint8_t)prng_below(prng, SOLVER_MAX_COST + 1)));
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 40))
        maze_set_cost(maze, maze->query.goal, adapted_cost(maze->problem, COST_WALL));
    fix_cells(maze, scope);
    if (scope != SCOPE_SOLVERS)
        keep_connected(maze, prng);
}

static void add_further_starts(struct maze *maze, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    for (uint32_t left = prng_below(prng, 4); left > 0; left--) {
        uint32_t cell = prng_below(prng, maze_cells(maze));
        if (cell == maze->query.start || cell == maze->query.goal ||
            (!problem->content[problem->content_count].suits_border && is_on_border(maze, cell)))
            continue;
        maze_set_code(maze, cell, problem->start);
    }
}

struct maze random_maze(const struct problem *problem, struct prng *prng, uint32_t rows,
                        uint32_t cols, enum scope scope, uint32_t *used_families)
{
    fix_size(problem, scope, &rows, &cols);
    struct recipe recipe = varied_recipe(problem, prng, rows, cols);
    struct maze maze = {0};
    generate(&maze, &recipe, 0);
    *used_families |= 1U << (recipe.family - families);
    if (prng_one_in(prng, 5))
        mutate_maze(&maze, prng);
    vary_ends(&maze, prng, scope);
    if (scope != SCOPE_SOLVERS && problem->has_several_starts) {
        struct maze before = before_change(&maze);
        add_further_starts(&maze, prng);
        undo_if_illegal(&maze, before);
    }
    return maze;
}

struct maze seeded_maze(const struct problem *problem, uint64_t index, uint32_t least,
                        uint32_t most)
{
    enum { SEED = 1026 };
    struct prng prng = prng_stream(SEED, index);
    uint32_t rows = prng_between(&prng, least, most), cols = prng_between(&prng, least, most),
             unused = 0;
    struct maze maze = random_maze(problem, &prng, rows, cols, SCOPE_LEGAL, &unused);
    /* Every family starts on the cheapest cell, which hides a start that is not paid for. */
    uint8_t cost = problem->open_cost[prng_below(&prng, problem->open_count)];
    if (problem->is_plain)
        maze_set_cost(&maze, maze.query.start,
                      cost_due(&maze, maze.query.start, cost, SCOPE_LEGAL));
    return maze;
}
