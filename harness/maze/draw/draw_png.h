/* A maze as a PNG: cells and route while they can be told apart, then a map of arrival times. */
#ifndef MAZE_DRAW_DRAW_PNG_H
#define MAZE_DRAW_DRAW_PNG_H

#include "maze/maze.h"

/* Adds a PNG whose longer side is at most `pixels`. `time` holds each cell's time of arrival, or is
 * NULL where the rules are not known. `route` may have no moves. A field is always drawn as its
 * times. */
void add_maze_png(struct buffer *out, const struct maze *maze, const uint64_t *time,
                  struct route route, uint32_t pixels);

#endif
