#include "gen/random_maze.h"

#include "gen/adapt.h"
#include "gen/fill.h"

#include <string.h>

/* Any family, often with other shares than its own. */
static struct recipe varied_recipe(const struct problem *problem, struct prng *prng, uint32_t rows,
                                   uint32_t cols)
{
    const struct family *family = &families[prng_below(prng, (uint32_t)family_count)];
    struct recipe recipe = recipe_for(problem, family, rows, cols, prng_next(prng));
    recipe.transpose = prng_one_in(prng, 2);
    if (prng_one_in(prng, 5))
        recipe.walls = (int32_t)prng_below(prng, 45) * PERCENT;
    if (prng_one_in(prng, 3))
        recipe.monsters = (int32_t)prng_below(prng, 11) * 10 * PERCENT;
    if (prng_one_in(prng, 5))
        recipe.hp = prng_one_in(prng, 2) ? 9 : prng_between(prng, 1, 9);
    return recipe;
}

struct block {
    uint32_t top, left, rows, cols;
};

/* Every scale is about as likely: from one cell to the whole side. */
static uint32_t random_length(struct prng *prng, uint32_t side)
{
    return 1 + prng_below(prng, 1 + ((side - 1) >> prng_below(prng, 6)));
}

static struct block placed_at_random(const struct maze *maze, struct prng *prng, uint32_t rows,
                                     uint32_t cols)
{
    uint32_t top = prng_below(prng, maze->grid.rows - rows + 1);
    return (struct block){top, prng_below(prng, maze->grid.cols - cols + 1), rows, cols};
}

/* The extremes shape a search far more than the costs between them. */
static uint8_t random_cost(const struct problem *problem, struct prng *prng)
{
    static const uint8_t extremes[] = {COST_WALL, COST_FREE, COST_FREE, SOLVER_MAX_COST};
    uint32_t roll = prng_below(prng, 5);
    return adapted_cost(problem, roll < COUNT_OF(extremes) ? extremes[roll]
                                                           : (uint8_t)prng_between(prng, 2, 9));
}

static uint32_t cell_in(const struct maze *maze, struct block block, uint32_t row, uint32_t col)
{
    return maze_cell(maze, (struct place){block.top + row, block.left + col});
}

static void copy_block(struct maze *maze, struct block to, const struct maze *source,
                       struct block from)
{
    for (uint32_t row = 0; row < to.rows; row++) {
        uint32_t into = cell_in(maze, to, row, 0), first = cell_in(source, from, row, 0);
        if (maze->problem->is_plain)
            memmove(maze->grid.byte + into, source->grid.byte + first, to.cols);
        for (uint32_t col = 0; col < to.cols && !maze->problem->is_plain; col++)
            maze_copy_cell(maze, into + col, source, first + col);
    }
}

static void patch_block(struct maze *maze, struct block block, struct prng *prng)
{
    /* Promises on a whole maze may not fit a small one, so then a whole one is drawn. */
    bool is_whole = !maze->problem->is_plain;
    struct recipe recipe =
        varied_recipe(maze->problem, prng, is_whole ? maze->grid.rows : block.rows,
                      is_whole ? maze->grid.cols : block.cols);
    AUTO_MAZE patch = {0};
    generate(&patch, &recipe, 0);
    copy_block(maze, block, &patch, is_whole ? block : (struct block){0});
}

static void fill_block(struct maze *maze, struct block block, uint8_t cost)
{
    for (uint32_t row = 0; row < block.rows; row++)
        for (uint32_t col = 0; col < block.cols; col++)
            maze_set_cost(maze, cell_in(maze, block, row, col), cost);
}

static void change_cells(struct maze *maze, struct block block, struct prng *prng)
{
    for (uint32_t changes = random_length(prng, 24); changes > 0; changes--) {
        uint32_t row = prng_below(prng, block.rows), col = prng_below(prng, block.cols);
        maze_set_cost(maze, cell_in(maze, block, row, col), random_cost(maze->problem, prng));
    }
}

void mutate_maze(struct maze *maze, struct prng *prng)
{
    uint32_t rows = random_length(prng, maze->grid.rows),
             cols = random_length(prng, maze->grid.cols);
    struct block block = placed_at_random(maze, prng, rows, cols);
    uint32_t choice = prng_below(prng, 5);
    struct maze before = before_change(maze);
    if (maze->problem->ends != ENDS_IN_CORNERS && maze_cells(maze) > 1 && prng_one_in(prng, 8))
        place_ends(maze, (enum placing)prng_below(prng, PLACINGS), prng);
    else if (!maze->problem->is_plain && choice != 1 && choice != 2)
        refill_a_little(maze, prng);
    else if (choice == 0)
        fill_block(maze, block, random_cost(maze->problem, prng));
    else if (choice == 1)
        copy_block(maze, block, maze, placed_at_random(maze, prng, rows, cols));
    else if (choice == 2)
        patch_block(maze, block, prng);
    else
        change_cells(maze, block, prng);
    fix_cells(maze, SCOPE_LEGAL);
    keep_connected(maze, prng);
    undo_if_illegal(maze, before);
}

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
