/* What a user should know of a program, although it is no fault. Each is a note on standard error.
 */
#ifndef STRESS_FUZZ_WARNINGS_H
#define STRESS_FUZZ_WARNINGS_H

#include "run/program.h"

/* For a program that has passed. Tries it on `batch`, or if that is NULL on the mazes that make a
 * search go deepest, whose sides are at most `max_side`. */
void warn_of_deep_stack(const struct subject *program, const struct problem *problem,
                        const struct program_options *options, const struct batch *batch,
                        uint32_t max_side);
/* For a program that has failed at once. */
void hint_at_other_problem(const struct subject *program, const struct problem *problem);

#endif
