/* One block of a paired run. */
#ifndef BENCH_VERSUS_BLOCK_H
#define BENCH_VERSUS_BLOCK_H

#include "bench/versus/layouts.h"
#include "bench/versus/versus.h"

struct block {
    struct versus_result *result;
    const struct subject
        *subject[SIDES][LAYOUTS_IN_A_SET]; /* the same one again, without layouts */
    size_t layouts;                        /* how many of those are used */
    struct prng *prng;

    /* If a subject fails. */
    enum side culprit;
    size_t failed_point;
    struct fault fault;
};

/* Adds a change to each point. Returns false, and adds none, if a subject fails. */
bool time_block(struct block *block);

#endif
