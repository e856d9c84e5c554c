/* The oracle's best routes, in the forms that people are shown. */
#ifndef JUDGE_ORACLE_BEST_ROUTE_H
#define JUDGE_ORACLE_BEST_ROUTE_H

#include "maze/maze.h"

/* Adds a PNG of the maze and, if the problem has one, its canonical route. */
void add_best_route_png(struct buffer *out, const struct maze *maze, uint32_t pixels);

/* The first step of the trail that no optimal route could be at by then, or NO_STEP. */
size_t first_wrong_step(const struct maze *maze, const struct trail *trail);

#endif
