/* The reference answer. It shares no code with any solver, and proves its own field of times
 * before anyone is judged by it. A zeroed struct is ready for use, and keeps its memory. */
#ifndef JUDGE_ORACLE_ORACLE_H
#define JUDGE_ORACLE_ORACLE_H

#include "maze/maze.h"

struct oracle {
    uint64_t *time; /* of arrival in each cell, its fight included; or UNREACHABLE */
    uint32_t *link;
    uint32_t *rank; /* where costs may be zero, the order in which cells were reached; else NULL */
    size_t capacity;
};

/* Fills the field and returns the goal's time. Dies if the field fails its proof. */
uint64_t oracle_solve(struct oracle *oracle, const struct maze *maze);

/* The canonical route of the maze just solved, or its field. It lasts until the oracle is used
 * again. */
struct route oracle_route(struct oracle *oracle, const struct maze *maze);

/* Whether each reached cell's time is the best that a legal move from a neighbour gives, and no
 * such move leads to an open cell that is unreached. Only the true field is like that, except that
 * a ring of cells that cost nothing could vouch for itself. So such a cell's best neighbour must
 * also have a lower rank. */
bool field_is_proven(const struct maze *maze, const uint64_t *time, const uint32_t *rank);

/* The time at which a move from the neighbour that `back` leads to arrives at an open place, or
 * UNREACHABLE if there is no such move. */
uint64_t time_by_way_of(const struct maze *maze, const uint64_t *time, struct place place,
                        unsigned back);

/* Of several starts that are marked, makes the nearest to the goal the maze's own. */
void choose_nearest_start(struct maze *maze);

void oracle_free(struct oracle *oracle);
#define AUTO_ORACLE __attribute__((cleanup(oracle_free))) struct oracle

#endif
