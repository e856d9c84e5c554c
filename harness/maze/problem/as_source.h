/* Writes a problem as C, for programs that cannot read JSON, such as a pack's judge. */
#ifndef MAZE_PROBLEM_AS_SOURCE_H
#define MAZE_PROBLEM_AS_SOURCE_H

#include "core/buffer.h"
#include "maze/problem/problem.h"

/* Adds a definition of default_problem() that returns this problem. It must follow problem.h, and
 * is valid C++ too. */
void add_problem_source(struct buffer *out, const struct problem *problem);

/* Whether their descriptions say the same, apart from the name and the summary. */
bool same_rules(const struct problem *a, const struct problem *b);

#endif
