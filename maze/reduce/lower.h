/* The steps that make a maze's numbers, values and symbols plainer, where clearing single cells
 * does not. */
#ifndef MAZE_REDUCE_LOWER_H
#define MAZE_REDUCE_LOWER_H

#include "maze/maze.h"

/* Returns whether the candidate still fails, and has been kept. */
typedef bool maze_offer(void *context, const struct maze *candidate);

/* Returns whether any candidate was kept. `maze` is not used after the first offer. */
bool lower_contents(const struct maze *maze, maze_offer *offer, void *context);

#endif
