/* Turns the way a child ended, and what it said on standard error, into a verdict. */
#ifndef JUDGE_EXIT_CHECK_H
#define JUDGE_EXIT_CHECK_H

#include "judge/fault.h"
#include "run/subject.h"

/* Returns true if it ended well, and otherwise sets the fault. */
bool judge_exit(struct outcome *outcome, const struct limits *limits, struct fault *fault);

/* Adds "; WORDS FILE:LINE" to the message, unless it names that line already. */
void fault_add_line(struct fault *fault, const char *words, const struct subject *subject,
                    unsigned line);

/* An exception's message seldom says where it was thrown, but the trace that follows it does. */
void name_failing_line(struct fault *fault, const struct subject *subject, struct outcome *outcome);

/* Whether the fault is AddressSanitizer's report of one. */
bool is_stack_overflow(const struct fault *fault);

/* Gives the time that was measured too. Returns false. */
bool set_cpu_timeout(struct fault *fault, double limit, const struct ended *ended);

#endif
