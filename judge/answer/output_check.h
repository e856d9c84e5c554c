/* Judges a program's whole output against the oracle. Both return true for a pass. */
#ifndef JUDGE_ANSWER_OUTPUT_CHECK_H
#define JUDGE_ANSWER_OUTPUT_CHECK_H

#include "judge/answer/answer_check.h"
#include "judge/oracle/expectation.h"

/* Reads the answer to each maze in turn. The fault's `count` numbers the last that was read. */
bool judge_answers(struct transcript *output, const struct batch *batch,
                   const struct expectation *expected, struct trail *trail, struct fault *fault);
/* The same for the output in a file, with nothing after the answers. */
bool judge_output(int fd, const struct batch *batch, const struct expectation *expected,
                  struct trail *trail, struct fault *fault);

#endif
