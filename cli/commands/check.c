#include "cli/options.h"
#include "cli/problem_flags.h"
#include "judge/answer/checker.h"

static bool kattis;

/* Judges pass an empty name for a test that is in no group. */
static void ignore_value(const struct flag *flag, const char *text)
{
    (void)flag, (void)text;
}

static const struct flag flags[] = {
    {"kattis", NULL, "Be a Kattis output validator: the output comes on standard input",
     parse_switch, &kattis, 0, 0},
    {"testset", "NAME", "Ignored; judges that use testlib pass it", ignore_value, NULL, 0, 0},
    {"group", "NAME", "Ignored; judges that use testlib pass it", ignore_value, NULL, 0, 0},
    {0},
};

static int run(const struct problem *problem, char **arguments, size_t count)
{
    if (kattis)
        return checker_kattis(problem, arguments, count);
    return checker_testlib(problem, arguments, count);
}

const struct command command_check = {
    .name = "check",
    .arguments =
        "INPUT OUTPUT [ANSWER [REPORT [-appes]]]\n--kattis INPUT ANSWER FEEDBACK_DIR [ARGUMENT...]",
    .summary = "Judge a program's output, accepting any optimal route",
    .details =
        "The exit status is testlib's: 0 ok, 1 wrong answer, 2 wrong format, 3 a bad input, answer "
        "file or command line. With --kattis it is 42 for accepted and 43 for wrong. ANSWER is "
        "not needed, but is judged too if given. With -appes, REPORT is written as XML.",
    .example = "./mine < maze.in | mazebench check maze.in -",
    .flags = {flags, answer_flags},
    .most_arguments = SIZE_MAX,
    .last_word = "-appes",
    /* Exit 2 would blame the contestant for a judge that was set up wrongly. */
    .trouble_status = TESTLIB_FAIL,
    .trouble_prefix = "FAIL ",
    .run = run,
};
