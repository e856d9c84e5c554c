/* The special judge as a whole program, in the conventions of testlib and of Kattis. Both return
 * the exit status, and both stream their files. */
#ifndef JUDGE_ANSWER_CHECKER_H
#define JUDGE_ANSWER_CHECKER_H

#include "core/buffer.h"
#include "judge/fault.h"
#include "maze/problem/problem.h"
#include <stddef.h>

enum { TESTLIB_OK, TESTLIB_WRONG_ANSWER, TESTLIB_WRONG_FORMAT, TESTLIB_FAIL };
enum { KATTIS_ACCEPTED = 42, KATTIS_WRONG = 43 };

/* Judges the files of a problem that needs more than this file's own rules. `answer` may be NULL.
 * Returns testlib's status. */
typedef int file_judge(const struct problem *problem, const char *input, const char *output,
                       const char *answer, struct error *message);

/* INPUT OUTPUT [ANSWER [REPORT [-appes]]], with --testset NAME and --group NAME anywhere. An OUTPUT
 * of "-" is standard input. `judge` is NULL for the problem's own rules. */
int checker_testlib(const struct problem *problem, file_judge *judge, char *const *arguments,
                    size_t count);

/* INPUT ANSWER FEEDBACK_DIR, and any further arguments, which are ignored. The output comes on
 * standard input. */
int checker_kattis(const struct problem *problem, file_judge *judge, char *const *arguments,
                   size_t count);

/* For a file_judge. Reads a file, or standard input for "-", without a byte-order mark. */
bool read_judged_text(const char *path, struct buffer *text, struct fault *fault);
/* Sets the message, and returns testlib's status. */
int testlib_status(const struct fault *fault, struct error *message);

#endif
