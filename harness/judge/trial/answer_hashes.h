/* Judges one solver on a whole input, and hashes its answers. */
#ifndef JUDGE_TRIAL_ANSWER_HASHES_H
#define JUDGE_TRIAL_ANSWER_HASHES_H

#include "judge/trial/trial.h"
#include "run/subject.h"

struct answer_hashes {
    uint64_t times, transcripts; /* XXH3 of what `solve --cost-only` and `solve` print */
    bool has_times;              /* false if it did not answer every maze */
    bool has_transcripts;        /* only for a canonical solver */
    struct fault fault;          /* the first; its `count` is the maze's number, from 1 */
    struct code_paths paths;
};

struct answer_hashes hash_answers(const struct subject *solver, const struct batch *batch,
                                  const struct expectation *expected);

#endif
