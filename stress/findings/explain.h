/* The wording and the drawing of a finding, for the terminal and report.txt. */
#ifndef STRESS_FINDINGS_EXPLAIN_H
#define STRESS_FINDINGS_EXPLAIN_H

#include "judge/trial.h"

/* Adds the verdict in a sentence, the input, and the subject's route beside an optimal one. */
void explain_fault(struct buffer *out, const struct subject *subject, const struct batch *batch,
                   const struct fault *fault, const struct evidence *evidence, bool colour);

#endif
