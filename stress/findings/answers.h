/* Shows a program's output beside the right one, round their first difference. */
#ifndef STRESS_FINDINGS_ANSWERS_H
#define STRESS_FINDINGS_ANSWERS_H

#include "core/buffer.h"

/* Adds nothing if they have the same words. */
void add_both_answers(struct buffer *out, const struct buffer *output, const struct buffer *answer,
                      const char *answer_title);

#endif
