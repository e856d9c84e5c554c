/* The wording and the drawing of a finding, for the terminal and report.txt. */
#ifndef STRESS_FINDINGS_EXPLAIN_H
#define STRESS_FINDINGS_EXPLAIN_H

#include "judge/trial/trial.h"

/* Adds the verdict in a sentence, the lines of the source that it points to, the input, and the
 * subject's route beside an optimal one. It may run the subject once more. */
void explain_fault(struct buffer *out, const struct subject *subject, const struct batch *batch,
                   const struct fault *fault, const struct evidence *evidence, bool colour);
/* The same, with what find_clues has already found. */
void explain_with_clues(struct buffer *out, const struct subject *subject,
                        const struct batch *batch, const struct fault *fault,
                        const struct evidence *evidence, const char *clues, bool colour);

/* Adds the line to the fault's message, and returns paragraphs that quote the source and the
 * compiler's warnings. It may run the program once more, so it is for a finding, not for a trial.
 */
struct buffer find_clues(const struct subject *subject, const struct batch *batch,
                         struct fault *fault, const struct evidence *evidence);

#endif
