/* Judges a program's output, in the problem's form. A route is replayed, so any optimal one passes.
 * Every check returns true for a pass, and otherwise sets the fault. */
#ifndef JUDGE_ANSWER_ANSWER_CHECK_H
#define JUDGE_ANSWER_ANSWER_CHECK_H

#include "judge/fault.h"
#include "maze/read/transcript_reader.h"

/* Reads the answer to one maze. `best` is the oracle's time; `trail` may be NULL. */
bool judge_answer(struct transcript *output, const struct maze *maze, uint64_t best,
                  struct trail *trail, struct fault *fault);
/* Checks that only blank lines are left. */
bool judge_end(struct transcript *output, struct fault *fault);

/* Wording what is wrong with a line of a program's output. Both return false. */

/* `said` is the latest line, and `wanted` what should have stood there. */
bool unexpected(const struct transcript *output, struct said said, const char *wanted,
                struct fault *fault);

#endif
