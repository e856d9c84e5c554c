/* Runs one solver over a whole input, hashing its answers and judging each. */
#ifndef JUDGE_ANSWER_HASHES_H
#define JUDGE_ANSWER_HASHES_H

#include "judge/solver_check.h"

struct digest {
    /* XXH3 of what `solve --cost-only` and `solve` print. */
    uint64_t times, transcripts;
    bool is_complete;   /* false after a crash or a hang */
    struct fault fault; /* the first; its `count` is the maze's number, from 1 */
    char path[24];      /* the code path that ran, "mixed" if it varied, or empty */
};

struct digest digest_solver(const struct solver *solver, const struct batch *batch,
                            const struct expectation *expected);

#endif
