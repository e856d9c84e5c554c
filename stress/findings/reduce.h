/* The steps that make an input smaller. They only ask a callback whether it still fails. */
#ifndef STRESS_FINDINGS_REDUCE_H
#define STRESS_FINDINGS_REDUCE_H

#include "maze/promises.h"

struct reducer {
    struct batch best;
    bool (*still_fails)(struct reducer *self, const struct batch *candidate);
    bool must_stop;   /* the callback sets this */
    enum scope scope; /* no candidate outside it is offered */
};

/* Takes over the candidate, and makes it the best if it still fails. */
bool reducer_offer(struct reducer *reducer, struct batch candidate);

/* Drops mazes, then rows and columns, until none can go. */
void reduce_sizes(struct reducer *reducer);
/* One try at a last maze with no walls or monsters. Open ground is where searches blow up,
 * and it shrinks in few steps. */
void try_open_ground(struct reducer *reducer);
/* Clears cells and lowers costs. Returns whether anything changed. */
bool reduce_cells(struct reducer *reducer);

/* The way back: repeats the middle row and column, within the statement's sides. Returns false if
 * there is no room. */
bool widen_maze(struct maze *maze);

#endif
