#include "gen/mutate.h"

#include "gen/adapt.h"
#include "gen/fill.h"
#include "maze/problem/promises.h"

#include <string.h>

struct recipe varied_recipe(const struct problem *problem, struct prng *prng, uint32_t rows,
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
