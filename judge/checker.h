/* The special judge as a whole program, in the conventions of testlib and of Kattis. Both return
 * the exit status, and both stream their files. */
#ifndef JUDGE_CHECKER_H
#define JUDGE_CHECKER_H

enum { TESTLIB_OK, TESTLIB_WRONG_ANSWER, TESTLIB_WRONG_FORMAT, TESTLIB_FAIL };
enum { KATTIS_ACCEPTED = 42, KATTIS_WRONG = 43 };

/* `answer` and `report` may be NULL. An output of "-" is standard input. */
int checker_testlib(const char *input, const char *output, const char *answer, const char *report);

/* The output comes on standard input. */
int checker_kattis(const char *input, const char *answer, const char *feedback_dir);

#endif
