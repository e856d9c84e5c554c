/* How a maze gets its cells, which only this folder uses. */
#ifndef GEN_DRAWING_H
#define GEN_DRAWING_H

#include "gen/cases.h"

#define PICKED_FROM(array, prng) (array)[prng_below(prng, COUNT_OF(array))]

static inline uint32_t random_cell(const struct maze *maze, struct prng *prng)
{
    return prng_below(prng, maze_cells(maze));
}

/* shapes.c: The families' fixed structures. Each works on a maze of free cells of any size, and all
 * but the barrier leave the goal reachable. */

/* Gives it this size, and free cells. */
void clear_maze(struct maze *maze, uint32_t rows, uint32_t cols);
/* Walls up a whole row but for one column. */
void wall_with_gap(struct maze *maze, uint32_t row, uint32_t gap);

/* Every third diagonal is a wall, open at one end and then at the other. Diagonal walls are the
 * thinnest, so this corridor is a third longer than a straight one. */
bool is_staircase_wall(const struct maze *maze, uint32_t cell);
void draw_staircase(struct maze *maze, struct prng *prng);

/* Smooth terrain: two octaves of value noise, in whole numbers. Gives every cell a cost from 1 to
 * `max_cost`, which the maze must be able to hold. */
void draw_hills(struct maze *maze, uint32_t max_cost, struct prng *prng);

/* fill.c: Fills a family's pattern with a problem's own symbols, values and numbers.
 * Each maze draws its own style, so that many mazes try many kinds of input. */

/* A family with no variety stands for an extreme: the plainest maze, or the fullest. */
enum extreme { NO_EXTREME, EXTREME_PLAINEST, EXTREME_GREATEST };

/* The maze holds the walls and the costs from 1 to 10 that the family drew. Follow this with
 * fix_cells. */
void fill_maze(struct maze *maze, const struct recipe *recipe, struct prng *prng);

/* A symbol or a value that may fill any number of cells, and often an extreme one. */
int32_t any_filler(const struct maze *maze, bool is_for_walls, struct prng *prng);
void draw_number(struct maze *maze, uint32_t index, enum extreme extreme, struct prng *prng);
/* Changes a few cells or one number. Follow this with fix_cells too. */
void refill_a_little(struct maze *maze, struct prng *prng);

#endif
