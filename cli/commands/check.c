#include "cli/options.h"
#include "cli/problem_flags.h"
#include "judge/checker.h"

#include <string.h>

static bool kattis;

static const struct flag flags[] = {
    {"kattis", NULL, "Be a Kattis output validator: the output comes on standard input",
     parse_switch, &kattis, 0, 0},
    {0},
};

static int run(char **arguments, size_t count)
{
    if (kattis && count < 3)
        die("check --kattis needs INPUT ANSWER FEEDBACK_DIR");
    if (kattis)
        return checker_kattis(arguments[0], arguments[1], arguments[2]);
    if (count < 2)
        die("check needs INPUT and OUTPUT (see 'mazebench check --help')");
    if (strcmp(arguments[0], "-") == 0 && strcmp(arguments[1], "-") == 0)
        die("INPUT and OUTPUT cannot both be standard input");
    return checker_testlib(arguments[0], arguments[1], count > 2 ? arguments[2] : NULL,
                           count > 3 ? arguments[3] : NULL);
}

const struct command command_check = {
    .name = "check",
    .arguments = "INPUT OUTPUT [ANSWER [REPORT]]\n--kattis INPUT ANSWER FEEDBACK_DIR",
    .summary = "Judge a program's output, accepting any optimal route",
    .details =
        "The exit status is testlib's: 0 ok, 1 wrong answer, 2 wrong format, 3 a bad input, "
        "answer file or call. With --kattis it is 42 for accepted and 43 for wrong. ANSWER is "
        "not needed, but is judged too if given.",
    .example = "./mine < maze.in | mazebench check maze.in -",
    .flags = {flags, answer_flags},
    .most_arguments = 4,
    /* Exit 2 would blame the contestant for a judge that was set up wrongly. */
    .trouble_status = TESTLIB_FAIL,
    .trouble_prefix = "FAIL ",
    .run = run,
};
