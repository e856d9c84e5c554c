/* Random changes to mazes and recipes, for fuzzing and for hunting. */
#ifndef GEN_MUTATE_H
#define GEN_MUTATE_H

#include "gen/gen.h"

/* Any family, often with other shares than its own. */
struct recipe varied_recipe(const struct problem *problem, struct prng *prng, uint32_t rows,
                            uint32_t cols);

/* Changes some cells, a whole block, or ends that are free to move. A legal maze stays legal. */
void mutate_maze(struct maze *maze, struct prng *prng);

#endif
