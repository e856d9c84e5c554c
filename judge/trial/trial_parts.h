/* The two kinds of trial, behind trial.h. Both need the expectations filled in, and allow
 * `wall_factor` times the usual time by the clock. */
#ifndef JUDGE_TRIAL_TRIAL_PARTS_H
#define JUDGE_TRIAL_TRIAL_PARTS_H

#include "judge/trial/trial.h"

struct fault try_solver(struct trial *trial, double wall_factor);
struct fault try_program(struct trial *trial, double wall_factor);

static inline double time_factor_of(const struct trial *trial)
{
    return trial->time_factor > 0 ? trial->time_factor : 1;
}

static inline void record_outcome(struct trial *trial, struct outcome *outcome)
{
    trial->ended = outcome->ended;
    trial->gave_up |= outcome->ended.how == ENDED_INTERRUPTED;
    if (trial->evidence)
        buffer_add(&trial->evidence->errors, outcome->errors.data, outcome->errors.length);
}

#endif
