/* What can be reached in a maze, without solving it. */
#ifndef MAZE_REACH_H
#define MAZE_REACH_H

#include "maze/maze.h"

/* Floods from both ends in turn, so a walled-in start or goal is found out at once. */
bool goal_is_reachable(const struct maze *maze);

/* Open cells that are connected. */
struct region {
    uint32_t *cell;
    uint32_t count;
    bool *holds; /* for each cell of the maze */
};

/* Empty if the cell is a wall. */
struct region region_round(const struct maze *maze, uint32_t cell);
/* Lists the region round `cell` in place of the last, unless `holds` has it already. What was held
 * stays held. */
void region_move(struct region *region, const struct maze *maze, uint32_t cell);
void region_free(struct region *region);
#define AUTO_REGION __attribute__((cleanup(region_free))) struct region

#endif
