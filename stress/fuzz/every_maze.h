/* Numbers all the mazes of one size, for --exhaustive. A cell is the problem's cheapest, its next
 * cheapest, its costliest or a wall, and ends that are free to move go everywhere. */
#ifndef STRESS_FUZZ_EVERY_MAZE_H
#define STRESS_FUZZ_EVERY_MAZE_H

#include "maze/problem/promises.h"

uint64_t count_every_maze(const struct problem *problem, enum scope scope, uint32_t rows,
                          uint32_t cols);
/* Where a route is promised, a maze without one has walls opened, and so repeats another. */
struct maze numbered_maze(const struct problem *problem, enum scope scope, uint32_t rows,
                          uint32_t cols, uint64_t index);

#endif
