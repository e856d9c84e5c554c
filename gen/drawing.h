/* How a maze gets its cells, which only this folder uses. */
#ifndef GEN_DRAWING_H
#define GEN_DRAWING_H

#include "core/core.h"
#include "gen/gen.h"

/* shapes.c: The families' fixed structures. Each works on a maze of free cells of any size, and all
 * but the barrier leave the goal reachable. */

/* Walls up a whole row but for one column. */
void wall_with_gap(struct maze *maze, uint32_t row, uint32_t gap);

void draw_rooms(struct maze *maze, struct prng *prng);
void draw_labyrinth(struct maze *maze, struct prng *prng);
void draw_serpentine(struct maze *maze, struct prng *prng);
void draw_spiral(struct maze *maze, struct prng *prng);
/* Every third diagonal is a wall, open at one end and then at the other. Diagonal walls are the
 * thinnest, so this corridor is a third longer than a straight one. */
bool is_staircase_wall(const struct maze *maze, uint32_t cell);
void draw_staircase(struct maze *maze, struct prng *prng);
/* Mazes of one or two cells have no room for it. */
void draw_barrier(struct maze *maze, struct prng *prng);
void draw_comb(struct maze *maze, struct prng *prng);

/* Smooth terrain: two octaves of value noise, in whole numbers. */

/* Gives every cell a cost from 1 to `max_cost`, which the maze must be able to hold. */
void draw_hills(struct maze *maze, uint32_t max_cost, struct prng *prng);

/* fill.c: Fills a family's pattern with a problem's own symbols, values and numbers.
 * Each maze draws its own style, so that many mazes try many kinds of input. */

/* The maze holds the walls and the costs from 1 to 10 that the family drew. Follow this with
 * fix_cells. */
void fill_maze(struct maze *maze, const struct recipe *recipe, struct prng *prng);

/* Where the rules are not known, walls need not block the way, so no route is asked for. */
bool wants_route(const struct recipe *recipe);

/* A symbol or a value that may fill any number of cells, and often an extreme one. */
int32_t any_filler(const struct maze *maze, bool is_for_walls, struct prng *prng);
void redraw_number(struct maze *maze, uint32_t index, bool is_greatest, struct prng *prng);
/* Changes a few cells or one number. Follow this with fix_cells too. */
void refill_a_little(struct maze *maze, struct prng *prng);

#endif
