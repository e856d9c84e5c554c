/* A crash or an error status is judged before the output, and so would hide a fault there. */
#ifndef JUDGE_TRIAL_EXCUSED_EXIT_H
#define JUDGE_TRIAL_EXCUSED_EXIT_H

#include "judge/trial/trial.h"

static inline bool is_bad_exit(const struct fault *fault)
{
    return fault->verdict == VERDICT_CRASH || fault->verdict == VERDICT_NONZERO_EXIT;
}

/* Whether it is a fault in what was printed. */
static inline bool is_bad_output(const struct fault *fault)
{
    return fault->verdict == VERDICT_WRONG_ANSWER || fault->verdict == VERDICT_BAD_FORMAT;
}

/* Whether the output was right as far as it went. */
bool is_cut_short(const struct fault *fault);

/* Like try_program, for a trial with `excuses_exit`. */
struct fault try_excusing_exit(struct trial *trial, double wall_factor);

#endif
