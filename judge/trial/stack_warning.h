/* HDU does not state its stack size. It probably runs on Windows, where 1 MiB is usual. */
#ifndef JUDGE_TRIAL_STACK_WARNING_H
#define JUDGE_TRIAL_STACK_WARNING_H

#include "run/subject.h"

/* Warns, and returns true, if a program passes the batch but crashes on it with a stack of 1 MiB.
 */
bool warn_of_deep_stack(const struct subject *subject, const struct batch *batch);

#endif
