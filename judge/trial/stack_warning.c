/* HDU does not state its stack size. It probably runs on Windows, where 1 MiB is usual. */
#include "judge/trial/trial.h"

bool warn_of_deep_stack(const struct subject *subject, const struct batch *batch)
{
    if (is_solver(subject))
        return false;
    struct subject cramped = *subject;
    cramped.limits.stack = 1 << 20;
    struct fault fault = trial_once(&(struct trial){.subject = &cramped, .batch = batch});
    /* Under a shell or in Rust, the overflow ends as an exit status or an abort. */
    if ((fault.verdict != VERDICT_CRASH && fault.verdict != VERDICT_NONZERO_EXIT) ||
        trial_once(&(struct trial){.subject = subject, .batch = batch}).verdict)
        return false;
    note("warning: %s needs more than 1 MiB of stack, which may be more than HDU gives; "
         "--stack-limit 1M finds a maze that shows it",
         subject->name);
    return true;
}
