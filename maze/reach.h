/* Whether a maze can be solved at all, without solving it. */
#ifndef MAZE_REACH_H
#define MAZE_REACH_H

#include "maze/maze.h"

/* Floods from both ends in turn, so a walled-in start or goal is found out at once. */
bool goal_is_reachable(const struct maze *maze);

#endif
