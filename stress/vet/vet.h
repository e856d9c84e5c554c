/* Trying out the programs that the user trusts. */
#ifndef STRESS_VET_VET_H
#define STRESS_VET_VET_H

#include "judge/referee/referee.h"

/* given.c: Inputs that the user brings, with their answers: a statement's samples, and tests. */

size_t length_without_extension(const char *path);
/* The path of NAME.ans or NAME.out for NAME.in, or NULL. Free it. */
char *answer_beside(const char *path);
/* Dies unless the input is legal, and the referee agrees with any answer beside it. That answer is
 * the right one from then on. */
struct batch read_given_input(const struct problem *problem, const char *path);

/* vet.c: Tries the user's reference, checker and validator out, before anyone is judged by them. */

/* Gives them a few small mazes, and the statement's samples. Dies if one fails, or the validator
 * refuses nearly all. */
void vet_referee(const struct problem *problem);
/* Sets the referee's reach to the mazes that take the reference at most `seconds`, and says so if
 * that is not all of them. Dies if it answers none. Without a reference it does nothing. */
void measure_reach(const struct problem *problem, double seconds);
/* For tests, which must not depend on the clock. These die with a --max-size that will do: the
 * first only if the reference is too slow for this side. */
void require_quick_reference(const struct problem *problem, uint32_t side);
_Noreturn void die_of_slow_reference(const struct batch *input);

#endif
