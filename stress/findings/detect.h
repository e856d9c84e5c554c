/* Tries subjects on an input, and adds a finding for each fault as it is first seen, before triage.
 */
#ifndef STRESS_FINDINGS_DETECT_H
#define STRESS_FINDINGS_DETECT_H

#include "maze/problem/promises.h"
#include "stress/findings/finding.h"

enum { WITH_SANITIZERS = 1, FOR_LEAKS = 2 };

/* Runs the trial, and as `extras` say, the subject's sanitized build, whose limits are not judged,
 * and a probe for a leak in a program that passes. Returns the result of the trial itself. */
struct trial_result try_builds(struct findings *seen, struct trial trial, unsigned extras,
                               uint64_t order);

/* Does so with every subject, and with sanitizers. */
void detect_faults(struct findings *seen, const struct subjects *subjects,
                   const struct batch *batch, uint64_t order, bool for_leaks);

/* Tries the inputs within `scope` of the findings saved in `out`. Returns how many there were. */
size_t detect_saved_faults(struct findings *seen, const struct subjects *subjects,
                           const struct problem *problem, enum scope scope, const char *out);

#endif
