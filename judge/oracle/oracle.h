/* The reference answer. It shares no code with any solver, and proves its own field of times
 * before anyone is judged by it. A zeroed struct is ready for use, and keeps its memory. */
#ifndef JUDGE_ORACLE_ORACLE_H
#define JUDGE_ORACLE_ORACLE_H

#include "maze/maze.h"

struct oracle {
    uint32_t *time; /* of arrival in each cell, its fight included; or UNREACHABLE */
    uint32_t *link;
    uint32_t *rank; /* where costs may be zero, the order in which cells were reached; else NULL */
    size_t capacity;
};

/* Fills the field and returns the goal's time. Dies if the field fails its proof. */
uint32_t oracle_solve(struct oracle *oracle, const struct maze *maze);

/* The canonical route of the maze just solved. It lasts until the oracle is used again. */
struct route oracle_route(struct oracle *oracle, const struct maze *maze);

/* Whether each reached cell's time is its cost plus its best neighbour's, and no open cell that is
 * unreached touches a reached one. Only the true field is like that, except that a ring of cells
 * that cost nothing could vouch for itself. So such a cell's best neighbour must also have a lower
 * rank. */
bool field_is_proven(const struct maze *maze, const uint32_t *time, const uint32_t *rank);

/* Of several starts, makes the nearest to the goal the maze's own. */
void choose_nearest_start(struct maze *maze);

void oracle_free(struct oracle *oracle);

#endif
