/* Large mazes aimed at the boundary cases of the fast solvers. */
#ifndef STRESS_FUZZ_EDGE_MAZES_H
#define STRESS_FUZZ_EDGE_MAZES_H

#include "core/prng.h"
#include "maze/maze.h"

/* A maze at one of the edges of tiles or of auto: a route that winds across tiles and their pages,
 * a long stay in one, times near 65,535, or a close choice between solvers. */
struct maze edge_maze(const struct problem *problem, struct prng *prng, uint32_t *used_families);

#endif
