/* What a shrunk input says of the bug behind it. */
#ifndef STRESS_FINDINGS_DIAGNOSE_H
#define STRESS_FINDINGS_DIAGNOSE_H

#include "stress/findings/finding.h"

/* Looks for a cause that can show in many ways: state left over from an earlier maze, or walls that
 * are walked through. Adds it to the finding's message, and makes it the finding's cause unless a
 * sanitizer has named one. */
void diagnose(struct finding *finding);

#endif
