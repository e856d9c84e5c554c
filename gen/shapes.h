/* The families' fixed structures. Each works on a maze of free cells of any size, and all but the
 * barrier leave the goal reachable. */
#ifndef GEN_SHAPES_H
#define GEN_SHAPES_H

#include "core/prng.h"
#include "maze/maze.h"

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

#endif
