/* The two kinds of trial, behind trial.h. Both need the expectations filled in. */
#ifndef JUDGE_TRIAL_PARTS_H
#define JUDGE_TRIAL_PARTS_H

#include "judge/trial.h"

struct fault try_solver(struct trial *trial);
struct fault try_program(struct trial *trial);

static inline double patience_of(const struct trial *trial)
{
    return trial->patience > 0 ? trial->patience : 1;
}

static inline void keep_ending(struct trial *trial, struct outcome *outcome)
{
    trial->ended = outcome->ended;
    trial->gave_up |= outcome->ended.how == ENDED_INTERRUPTED;
    if (trial->evidence)
        buffer_add(&trial->evidence->errors, outcome->errors.data, outcome->errors.length);
}

#endif
