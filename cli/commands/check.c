#include "cli/jury_flags.h"
#include "cli/maze_flags.h"
#include "cli/options.h"
#include "cli/problem_flags.h"
#include "cli/program_flags.h"
#include "judge/answer/checker.h"
#include "judge/answer/jury_check.h"
#include "judge/answer/output_check.h"
#include "judge/oracle/right_output.h"
#include "judge/oracle/validator.h"

#include <stdlib.h>
#include <unistd.h>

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

static struct batch load_input(const struct problem *problem, const char *path)
{
    struct batch input = load_mazes(problem, path);
    if (input.count == 0)
        die("%s holds no maze", path);
    if (!is_valid_input(&input))
        die("the validator refuses %s: %s", path, why_invalid(&input));
    return input;
}

static struct buffer right_answer(const struct batch *input, const char *path)
{
    const struct problem *problem = input->maze->problem;
    struct buffer answer = {0};
    struct fault fault;
    if (path && !read_judged_text(path, &answer, &fault))
        die("%s", fault.message);
    if (!path && !has_oracle(problem) && !has_juror(problem, JUROR_REFERENCE))
        die("the problem's rules are not known, so its ANSWER or --reference is needed");
    if (!path && !add_right_output(&answer, input, PATIENCE_FULL))
        die("the reference is too slow to answer this input");
    return answer;
}

static void judge_with_oracle(const struct batch *input, const struct buffer *output,
                              struct fault *fault)
{
    struct expectation *expected = expect_batch(input);
    int fd = memory_file(output->data, output->length);
    judge_output(fd, input, expected, NULL, fault);
    close(fd);
    free(expected);
}

static int judge_with_jury(const struct problem *problem, const char *input_path,
                           const char *output_path, const char *answer_path, struct error *message)
{
    struct batch input = load_input(problem, input_path);
    struct buffer answer = right_answer(&input, answer_path), output = {0};
    struct fault fault = {0};
    if (read_judged_text(output_path, &output, &fault)) {
        if (has_oracle(problem) && !has_juror(problem, JUROR_CHECKER))
            judge_with_oracle(&input, &output, &fault);
        else
            judge_against(&input, &output, &answer, NULL, &fault);
    }
    buffer_free(&output);
    buffer_free(&answer);
    batch_free(&input);
    return testlib_status(&fault, message);
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    build_jury(problem, &program_options.toolchain);
    file_judge *judge = has_jury(problem) ? judge_with_jury : NULL;
    if (kattis)
        return checker_kattis(problem, judge, arguments, count);
    return checker_testlib(problem, judge, arguments, count);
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
    .flags = {flags, answer_flags, jury_flags},
    .most_arguments = SIZE_MAX,
    .last_word = "-appes",
    /* Exit 2 would blame the contestant for a judge that was set up wrongly. */
    .trouble_status = TESTLIB_FAIL,
    .trouble_prefix = "FAIL ",
    .run = run,
};
