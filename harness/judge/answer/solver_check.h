/* Holds the result of one call of a solver against the oracle. */
#ifndef JUDGE_ANSWER_SOLVER_CHECK_H
#define JUDGE_ANSWER_SOLVER_CHECK_H

#include "judge/referee/referee.h"

/* Checks the status and the time, and unless the call was `time_only`, walks the route. If `field`
 * was asked for, checks that. Returns false, with the fault set, if anything is wrong. */
bool judge_result(const struct maze *maze, struct expectation expected, const struct solver *solver,
                  bool time_only, struct solver_result *result, const uint64_t *field,
                  struct fault *fault);

/* Walks the result's moves from its start to the goal. */
bool judge_walk(const struct maze *maze, const struct solver_result *result, uint64_t *walked,
                struct fault *fault);

/* Whether the moves can be read at all. Any that cannot are taken out of the result. */
bool judge_move_count(const struct maze *maze, struct solver_result *result, struct fault *fault);

#endif
