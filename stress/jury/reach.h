/* Measures how large a maze the user's reference answers in good time. */
#ifndef STRESS_JURY_REACH_H
#define STRESS_JURY_REACH_H

#include "judge/oracle/jury.h"

/* Sets the jury's reach to the mazes that take it at most `seconds`, and says so if that is not all
 * of them. Dies if it answers none. Without a reference it does nothing. */
void measure_reach(const struct problem *problem, double seconds);

/* The longest side within the reach, and the longest at which an answer takes next to no time. Both
 * are UINT32_MAX where no reference sets a limit. */
uint32_t longest_answered_side(const struct problem *problem);
uint32_t longest_quick_side(const struct problem *problem);

#endif
