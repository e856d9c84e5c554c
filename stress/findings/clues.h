/* What leads from a fault to a line of the program's source. */
#ifndef STRESS_FINDINGS_CLUES_H
#define STRESS_FINDINGS_CLUES_H

#include "judge/trial/trial.h"

/* Adds the line to the fault's message, and returns paragraphs that quote the source and the
 * compiler's warnings. It may run the program once more, so it is for a finding, not for a trial.
 */
struct buffer find_clues(const struct subject *subject, const struct batch *batch,
                         struct fault *fault, const struct evidence *evidence);

#endif
