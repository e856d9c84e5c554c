/* The steps that make an input smaller. They only ask a callback whether it still fails. */
#ifndef MAZE_REDUCE_H
#define MAZE_REDUCE_H

#include "maze/problem/promises.h"

struct reducer {
    struct batch best;
    bool (*still_fails)(struct reducer *self, const struct batch *candidate);
    bool (*is_out_of_time)(struct reducer *self);
    bool must_stop;        /* it was, when last asked */
    enum scope scope;      /* no candidate outside it is offered */
    uint64_t passed[4096]; /* hashes of recent candidates that did not fail */
};

uint64_t hash_of_batch(const struct batch *batch);

/* Takes over the candidate, and makes it the best if it still fails. */
bool reducer_offer(struct reducer *reducer, struct batch candidate);

/* Drops mazes, and tries the last two with no walls or monsters. If no cell matters, that is as
 * plain as they can be, and open ground shrinks in few steps. */
void reduce_at_once(struct reducer *reducer);
/* Drops mazes, rows and columns, until none can go. */
void reduce_sizes(struct reducer *reducer);
/* The same, and by turns with that, clears cells and lowers costs, values and numbers. */
void reduce_fully(struct reducer *reducer);

/* The way back: repeats the middle row and column, within the statement's sides. Returns false if
 * there is no room. */
bool widen_maze(struct maze *maze);

#endif
