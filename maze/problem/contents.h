/* The promises on what a maze holds: its numbers, its values, its counts and its border. The
 * problem must not be plain. */
#ifndef MAZE_PROBLEM_CONTENTS_H
#define MAZE_PROBLEM_CONTENTS_H

#include "maze/maze.h"

/* Returns false, and says in `why` which promise is broken, if one is. */
bool keeps_contents(const struct maze *maze, struct error *why);

/* Whether the border and the ends allow this content in the cell. Counts are not considered. */
bool may_hold(const struct maze *maze, uint32_t cell, const struct content *content);

/* Moves an end off a border that rules it out. */
void move_ends_inside(struct maze *maze);
/* Changes as little as it can, and the same way each time. It may fail where the promises leave
 * hardly any choice, so check afterwards. */
void fix_contents(struct maze *maze);

#endif
