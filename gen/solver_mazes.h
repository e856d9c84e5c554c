/* Mazes for fuzzing solvers: large ones aimed at the boundary cases of the fast ones, and terrain.
 */
#ifndef GEN_SOLVER_MAZES_H
#define GEN_SOLVER_MAZES_H

#include "core/prng.h"
#include "maze/maze.h"

/* A maze at one of the edges of tiles or of auto: a route that winds across tiles and their pages,
 * a long stay in one, times near 65,535, or a close choice between solvers. */
struct maze edge_maze(const struct problem *problem, struct prng *prng, uint32_t *used_families);

/* Terrain for fuzzing solvers. */

/* Gives an ordinary maze some of the parts of terrain that `flags` of solver.h name, one at least.
 */
void turn_to_terrain(struct maze *maze, unsigned flags, struct prng *prng);

/* Makes a maze keep to those of LIMITING_FLAGS that `flags` has. It may be drawn anew, as a game
 * map with sides up to `longest`, unless that is 0. */
void fit_to_limits(struct maze *maze, unsigned flags, uint32_t longest, struct prng *prng);

/* They are seldom walls. */
void choose_other_ends(struct maze *maze, struct prng *prng);

/* A long strip of the costliest cells, whose far end is reached at about 2^32 or 2^33. `flags` must
 * include wide costs. */
struct maze past_32_bits(const struct problem *problem, unsigned flags, struct prng *prng);

/* Sets `is_costly` if a step for each second of its costs would hold the fuzzer up. */
void mark_if_costly(struct maze *maze);

#endif
