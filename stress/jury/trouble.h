/* Ends a run whose reference, checker or validator has failed, with the smallest input that shows
 * it. */
#ifndef STRESS_JURY_TROUBLE_H
#define STRESS_JURY_TROUBLE_H

#include "judge/oracle/jury.h"

/* Makes that the jury's on_trouble. Call it before any job is started. */
void watch_for_trouble(struct jury *jury);

/* Tries the members on a few small mazes. Dies if one fails, or the validator refuses nearly all.
 */
void vet_jury(const struct problem *problem);

#endif
