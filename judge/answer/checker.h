/* The special judge as a whole program, in the conventions of testlib and of Kattis. Both return
 * the exit status, and both stream their files. */
#ifndef JUDGE_ANSWER_CHECKER_H
#define JUDGE_ANSWER_CHECKER_H

#include "maze/problem/problem.h"
#include <stddef.h>

enum { TESTLIB_OK, TESTLIB_WRONG_ANSWER, TESTLIB_WRONG_FORMAT, TESTLIB_FAIL };
enum { KATTIS_ACCEPTED = 42, KATTIS_WRONG = 43 };

/* INPUT OUTPUT [ANSWER [REPORT [-appes]]], with --testset NAME and --group NAME anywhere. An OUTPUT
 * of "-" is standard input. */
int checker_testlib(const struct problem *problem, char *const *arguments, size_t count);

/* INPUT ANSWER FEEDBACK_DIR, and any further arguments, which are ignored. The output comes on
 * standard input. */
int checker_kattis(const struct problem *problem, char *const *arguments, size_t count);

#endif
