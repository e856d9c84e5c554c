#ifndef CHECK_EDGES_H
#define CHECK_EDGES_H

#include "core/maze.h"
#include "core/prng.h"

/* A maze at one of the edges of a vectorised, 16-bit solver: a side near a multiple of 1,024, times
 * near 65,535, or open ground that turns into corridors. */
struct maze edge_maze(struct prng *prng, uint32_t *used_families);

#endif
