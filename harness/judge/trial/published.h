/* Holds the oracle's answers to a scenario against the lengths that the scenario gives. */
#ifndef JUDGE_TRIAL_PUBLISHED_H
#define JUDGE_TRIAL_PUBLISHED_H

#include "judge/referee/referee.h"

/* Whether these are the rules of Moving AI's lengths: eight neighbours, diagonals of the square
 * root of 2, and no cut corners. */
bool are_published_rules(struct rules rules);

/* Adds a sentence, unless no maze has a length for its rules. Returns false if one differs. */
bool check_published_lengths(struct buffer *out, const struct batch *batch,
                             const struct expectation *expected);

#endif
