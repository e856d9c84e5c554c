/* Numbers all the mazes of one size, for --exhaustive. A cell is the problem's cheapest, its next
 * cheapest, its costliest or a wall, and ends that are free to move go everywhere. */
#ifndef GEN_EVERY_MAZE_H
#define GEN_EVERY_MAZE_H

#include "gen/random_maze.h"

uint64_t count_every_maze(const struct problem *problem, enum scope scope, uint32_t rows,
                          uint32_t cols);
struct maze numbered_maze(const struct problem *problem, enum scope scope, uint32_t rows,
                          uint32_t cols, uint64_t index);

#endif
