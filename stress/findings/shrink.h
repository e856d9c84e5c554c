/* Makes a failing input as small and as plain as it can, keeping the fault the same. */
#ifndef STRESS_FINDINGS_SHRINK_H
#define STRESS_FINDINGS_SHRINK_H

#include "gen/random_maze.h"
#include "judge/trial.h"

struct shrink_job {
    const struct subject *subject;
    enum scope scope; /* every input tried stays within it */
    double seconds;
    bool may_start_afresh; /* may swap in an unrelated smaller maze with the same fault */
};

/* Replaces the batch and the fault with smaller ones, and collects the evidence of a last run.
 * Returns false if the fault did not show again, and then changes neither. */
bool shrink(const struct shrink_job *job, struct batch *batch, struct fault *fault,
            struct evidence *evidence);

#endif
