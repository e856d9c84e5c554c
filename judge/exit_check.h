/* Turns the way a child ended, and what it said on standard error, into a verdict. */
#ifndef JUDGE_EXIT_CHECK_H
#define JUDGE_EXIT_CHECK_H

#include "judge/fault.h"
#include "run/outcome.h"

/* Returns true if it ended well, and otherwise sets the fault. */
bool judge_exit(struct outcome *outcome, const struct limits *limits, struct fault *fault);

/* Whether the fault is AddressSanitizer's report of one. */
bool is_stack_overflow(const struct fault *fault);

#endif
