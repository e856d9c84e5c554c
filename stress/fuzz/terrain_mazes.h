/* Terrain for fuzzing solvers. */
#ifndef STRESS_FUZZ_TERRAIN_MAZES_H
#define STRESS_FUZZ_TERRAIN_MAZES_H

#include "core/prng.h"
#include "maze/maze.h"

/* Gives an ordinary maze some of the parts of terrain that `flags` of solver.h name, one at least.
 */
void turn_to_terrain(struct maze *maze, unsigned flags, struct prng *prng);

/* A long strip of the dearest cells, whose far end is reached at about 2^32 or 2^33. `flags` must
 * include wide costs. */
struct maze past_32_bits(const struct problem *problem, unsigned flags, struct prng *prng);

/* Sets `is_costly` if a step for each second of its costs would hold the fuzzer up. */
void mark_if_costly(struct maze *maze);

#endif
