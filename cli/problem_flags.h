/* Choosing the problem. Each flag takes effect as it is read. */
#ifndef CLI_PROBLEM_FLAGS_H
#define CLI_PROBLEM_FLAGS_H

#include "cli/options.h"

/* --cost-only and --problem, and the latter alone. */
extern const struct flag answer_flags[];
#define PROBLEM_FLAGS (answer_flags + 1)

/* Adds both as they were given, so that a printed command repeats them. */
void add_problem_flags(struct buffer *out);

#endif
