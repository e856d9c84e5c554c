/* Checks a maze against the statement's constraints, and fixes a size, a start or a goal that
 * breaks them. */
#ifndef MAZE_PROBLEM_PROMISES_H
#define MAZE_PROBLEM_PROMISES_H

#include "maze/maze.h"

/* Which mazes a subject may be given. */
enum scope {
    SCOPE_LEGAL,   /* what the statement allows */
    SCOPE_BEYOND,  /* anything that the input format can express, and that has an answer */
    SCOPE_SOLVERS, /* also any start and goal that a finding can record, and terrain */
};

uint32_t least_side_in(const struct problem *problem, enum scope scope);
bool size_is_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols);
/* Makes the size square if it must be, and gives it room for all that a maze must hold. */
void fix_size(const struct problem *problem, enum scope scope, uint32_t *rows, uint32_t *cols);
/* Dies, naming the flag, unless the scope has mazes of this size. */
void require_size_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols,
                     const char *flag);

/* What becomes of `cost` in this cell: an end may need another. */
uint8_t cost_due(const struct maze *maze, uint32_t cell, uint8_t cost, enum scope scope);
/* Gives the start and the goal the cells that they must have, wherever they now are, and mends the
 * maze's contents. A route that is promised is left to the caller. */
void fix_cells(struct maze *maze, enum scope scope);
/* The plainest maze of the smallest size, from a side of 2, that is legal. */
struct maze plainest_maze(const struct problem *problem);

/* Whether it keeps every promise but that on its size. If not, `why` says which it breaks. */
bool keeps_promises(const struct maze *maze, struct error *why);
/* The same, with its size. */
bool is_legal(const struct maze *maze, struct error *why);

bool maze_is_in(enum scope scope, const struct maze *maze);
bool scope_allows(enum scope scope, const struct batch *batch);
/* For mazes outside SCOPE_BEYOND: "lacks the route ...", or "has its own start or goal". */
const char *why_solvers_only(const struct batch *batch);

#endif
