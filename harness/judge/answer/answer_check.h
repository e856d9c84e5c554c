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

#endif
