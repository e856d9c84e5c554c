/* For referee.c: the ways to tell that a reference is faulty, where no oracle can say so. */
#ifndef HARNESS_JUDGE_REFEREE_DOUBTS_H
#define HARNESS_JUDGE_REFEREE_DOUBTS_H

#include "judge/referee/programs.h"

/* For an input that the reference did not answer in time. Returns a tiny input on which it never
 * ends, or NULL if it may be merely slow. */
const struct batch *find_hang(const struct batch *input);
/* Where the reference has been timed, these are the sizes that took it no time. */
bool should_be_quick(const struct batch *input);

/* Asks the reference again, with the mazes in reverse order. Returns false, and sets the fault, if
 * that gives other answers. */
bool agrees_with_itself(const struct batch *input, const struct buffer *answer,
                        struct fault *fault);

#endif
