/* The oracle's search where moves take many different times. */
#ifndef JUDGE_ORACLE_TERRAIN_FLOOD_H
#define JUDGE_ORACLE_TERRAIN_FLOOD_H

#include "maze/maze.h"

/* `time` must be all UNREACHABLE. No cost may be zero. */
void flood_terrain(const struct maze *maze, uint64_t *time);

#endif
