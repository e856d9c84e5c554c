/* A leak is memory that grows with each maze that is solved, until it exceeds the limit. A program
 * may hold all its input before it answers, in any form, and may hold back its output, so growth
 * counts only if it goes on while the answers come out, or if it depends on the search. */
#ifndef JUDGE_TRIAL_LEAK_H
#define JUDGE_TRIAL_LEAK_H

#include "judge/trial/trial.h"

/* Feeds a program copies of one maze until it exceeds its memory limit, if its memory grows that
 * fast. */
struct fault leak_probe(const struct subject *subject, const struct maze *maze);

/* For shrinking a leak that is already proven: only measures the growth, which is quick. It asks
 * for more than leak_probe does, so that the result replays. */
struct fault leak_estimate(const struct subject *subject, const struct maze *maze,
                           const struct fault *proven);

#endif
