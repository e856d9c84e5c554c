/* Smooth terrain: two octaves of value noise, in whole numbers. */
#ifndef GEN_HILLS_H
#define GEN_HILLS_H

#include "core/prng.h"
#include "maze/maze.h"

/* Gives every cell a cost from 1 to `max_cost`, which the maze must be able to hold. */
void draw_hills(struct maze *maze, uint32_t max_cost, struct prng *prng);

#endif
