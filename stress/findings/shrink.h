/* Shrinking makes a failing input as small and as plain as it can, while the fault stays the same.
 *
 * reduce.h proposes smaller inputs: without some mazes, without some rows and columns, or with
 * plainer cells. This runs the subject on each, keeps one that still fails, and goes on until
 * no step helps or the time is up. Two cases need more:
 *
 *   - A timeout takes its whole limit to see. So it is first shrunk under a tenth of the limit, and
 *     the result is then enlarged until it exceeds the real limit.
 *   - Deleting rows can get stuck where a smaller maze of another shape would do. So at the end,
 *     thousands of tiny random mazes may be tried in one run. */
#ifndef STRESS_FINDINGS_SHRINK_H
#define STRESS_FINDINGS_SHRINK_H

#include "gen/random_maze.h"
#include "judge/trial/trial.h"

struct shrink_settings {
    enum scope scope; /* every input tried stays within it */
    double seconds;
    double (*clock)(void); /* by which the seconds pass */
    bool may_start_afresh; /* may swap in an unrelated smaller maze with the same fault */
};

/* Replaces the batch and the fault with smaller ones, and collects the evidence of a last run.
 * Returns false if the fault did not show again, and then changes neither. */
bool shrink(const struct subject *subject, const struct shrink_settings *settings,
            struct batch *batch, struct fault *fault, struct evidence *evidence);

#endif
