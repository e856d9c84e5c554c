/* The wording and the drawing of a finding, for the terminal and report.txt. */
#ifndef STRESS_FINDINGS_EXPLAIN_H
#define STRESS_FINDINGS_EXPLAIN_H

#include "stress/findings/finding.h"

/* Adds the verdict in a sentence, the clues, the input, and the subject's route beside an optimal
 * one, or its output beside the right one. */
void add_explanation(struct buffer *out, const struct finding *finding, bool colour);
/* Adds the two outputs round their first difference, or nothing if they have the same words. */
void add_both_answers(struct buffer *out, const struct finding *finding, const char *answer_title);

/* In clues.c. Adds the line to the fault's message, and sets `clues` to paragraphs that quote the
 * source and the compiler's warnings. It may run the program once more. */
void find_clues(struct finding *finding);

#endif
