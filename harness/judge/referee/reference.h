/* What referee.c knows and doubts about the reference. */
#ifndef JUDGE_REFEREE_REFERENCE_H
#define JUDGE_REFEREE_REFERENCE_H

#include "judge/referee/referee.h"

/* answers.c: The reference's answers so far, and how long more of them will take. */

#define FULL_SECONDS 10.0
#define HANG_SECONDS 5.0 /* on a tiny input */

/* What it prints for the input, which lasts until the next call; or NULL if it is too slow. */
const struct buffer *reference_output(const struct batch *input, bool is_hurried, bool is_afresh,
                                      bool *is_new);
/* Returns whether the input has an answer that was not yet marked. */
bool mark_confirmed(const struct batch *input);

/* Infinite for a maze beyond the reach. The second also counts what the reference has since given
 * up on. */
double reach_seconds(const struct maze *maze);
double expected_seconds(const struct maze *maze);

/* doubts.c: The ways to tell that a reference is faulty, where no oracle can say so. */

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
