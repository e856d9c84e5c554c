/* Fills a family's pattern with a problem's own symbols, values and numbers.
 * Each maze draws its own style, so that many mazes try many kinds of input. */
#ifndef GEN_FILL_H
#define GEN_FILL_H

#include "gen/gen.h"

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
