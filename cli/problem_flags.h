/* Choosing the problem. */
#ifndef CLI_PROBLEM_FLAGS_H
#define CLI_PROBLEM_FLAGS_H

#include "cli/options.h"

/* --cost-only and --problem, and the latter alone. */
extern const struct flag answer_flags[];
#define PROBLEM_FLAGS (answer_flags + 1)

bool has_chosen_problem(void);
/* Free its `description`. */
struct problem problem_from_flags(bool takes_moves);

#endif
