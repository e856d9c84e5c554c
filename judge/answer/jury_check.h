/* Judges an output against a right one: by the user's checker if there is one, or else word by
 * word. */
#ifndef JUDGE_ANSWER_JURY_CHECK_H
#define JUDGE_ANSWER_JURY_CHECK_H

#include "judge/oracle/jury.h"

/* Returns true for a pass. `tried` is the program that printed the output, or NULL. */
bool judge_against(const struct batch *input, const struct buffer *output,
                   const struct buffer *answer, const struct subject *tried, struct fault *fault);

/* Reports trouble unless the checker accepts the answer as an output. */
void require_checker_to_accept(const struct batch *input, const struct buffer *answer);

#endif
