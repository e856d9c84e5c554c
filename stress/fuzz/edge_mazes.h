/* Large mazes aimed at the boundary cases of the fast solvers. */
#ifndef STRESS_FUZZ_EDGE_MAZES_H
#define STRESS_FUZZ_EDGE_MAZES_H

#include "core/prng.h"
#include "maze/maze.h"

/* A maze at one of the edges of a vectorised, 16-bit solver: a side near a multiple of 1,024, times
 * near 65,535, or open ground that turns into corridors. */
struct maze edge_maze(struct prng *prng, uint32_t *used_families);

#endif
