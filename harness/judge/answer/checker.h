/* The special judge as a whole program, in the conventions of testlib and of Kattis. Both return
 * the exit status, and both stream their files. */
#ifndef JUDGE_ANSWER_CHECKER_H
#define JUDGE_ANSWER_CHECKER_H

#include "judge/fault.h"
#include "maze/maze.h"

enum { TESTLIB_OK, TESTLIB_WRONG_ANSWER, TESTLIB_WRONG_FORMAT, TESTLIB_FAIL };
enum { KATTIS_ACCEPTED = 42, KATTIS_WRONG = 43 };

struct judged_paths {
    const char *input, *output, *answer; /* the last may be NULL */
};

/* Returns testlib's status. */
typedef int file_judge(const struct problem *problem, struct judged_paths paths,
                       struct error *message);

/* INPUT OUTPUT [ANSWER [REPORT [-appes]]], with --testset NAME and --group NAME anywhere. An OUTPUT
 * of "-" is standard input. */
int checker_testlib(const struct problem *problem, file_judge *judge, char *const *arguments,
                    size_t count);

/* INPUT ANSWER FEEDBACK_DIR, and any further arguments, which are ignored. The output comes on
 * standard input. */
int checker_kattis(const struct problem *problem, file_judge *judge, char *const *arguments,
                   size_t count);

/* For a file_judge, which has opened the input as `source`. */
typedef enum read_status maze_feed(void *source, struct maze *maze, struct error *error);
int judge_by_oracle(const struct problem *problem, maze_feed *next, void *source,
                    struct judged_paths paths, struct error *message);
/* Reads a file, or standard input for "-", without a byte-order mark. */
bool read_judged_text(const char *path, struct buffer *text, struct fault *fault);
/* Sets the message, and returns testlib's status. */
int testlib_status(const struct fault *fault, struct error *message);

#endif
