/* Shrinks the input of a failed test, and explains it for the program's author. */
#ifndef STRESS_GRADE_SMALLEST_FAILURE_H
#define STRESS_GRADE_SMALLEST_FAILURE_H

#include "stress/pack/tests.h"

/* If the fault does not show again, `input` is the test's own, and nothing explains it. */
void explain_failed_test(const struct test *test, const struct test_result *result,
                         struct subject *program, struct buffer *explanation, struct buffer *input);

#endif
