/* Varied random mazes, for fuzzing and shrinking. Unlike the families, they may change between
 * releases. */
#ifndef GEN_RANDOM_MAZE_H
#define GEN_RANDOM_MAZE_H

#include "core/prng.h"
#include "gen/gen.h"
#include "maze/problem/promises.h"

/* The size is changed to suit the scope. The maze is from a random family, with its shares varied
 * and perhaps a patch of another. Sets the family's bit in `used_families`. */
struct maze random_maze(const struct problem *problem, struct prng *prng, uint32_t rows,
                        uint32_t cols, enum scope scope, uint32_t *used_families);

/* For solvers: the ends may land on walls, and often on the corner of a tile. */
void move_ends_anywhere(struct maze *maze, struct prng *prng);

/* Changes some cells, a whole block, or ends that are free to move. A legal maze stays legal. */
void mutate_maze(struct maze *maze, struct prng *prng);
/* The same with finer steps, for a small maze. It may also grow or shrink by a row or a column. */
void tweak_maze(struct maze *maze, uint32_t most_side, struct prng *prng);

#endif
