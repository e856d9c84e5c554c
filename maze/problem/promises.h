/* Checks a maze against the statement's constraints, and fixes a size, a start or a goal that
 * breaks them. */
#ifndef MAZE_PROBLEM_PROMISES_H
#define MAZE_PROBLEM_PROMISES_H

#include "maze/maze.h"

/* Which mazes a subject may be given. */
enum scope {
    SCOPE_LEGAL,   /* what the statement allows */
    SCOPE_BEYOND,  /* anything that the input format can express, and that has an answer */
    SCOPE_SOLVERS, /* also any start and goal that a finding can record */
};

uint32_t least_side_in(const struct problem *problem, enum scope scope);
bool size_is_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols);
/* Makes the size square if it must be, and large enough for a start and a goal. */
void fix_size(const struct problem *problem, enum scope scope, uint32_t *rows, uint32_t *cols);
/* Dies, naming the flag, unless the scope has mazes of this size. */
void require_size_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols,
                     const char *flag);

/* What becomes of `cost` in this cell: an end may need another. */
uint8_t cost_due(const struct maze *maze, uint32_t cell, uint8_t cost, enum scope scope);
/* Gives the start and the goal the cells that they must have, wherever they now are. */
void fix_ends(struct maze *maze, enum scope scope);

bool maze_is_in(enum scope scope, const struct maze *maze);
bool scope_allows(enum scope scope, const struct batch *batch);
/* For mazes outside SCOPE_BEYOND: "lacks the route ...", or "has its own start or goal". */
const char *why_solvers_only(const struct batch *batch);

#endif
