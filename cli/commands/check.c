#include "cli/flags.h"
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

static int judge_with_referee(const struct problem *problem, struct judged_paths paths,
                              struct error *message)
{
    AUTO_BATCH input = load_mazes(problem, paths.input);
    AUTO_BUFFER output = {0};
    struct buffer answer = {0};
    struct fault fault = {0};
    if (input.count == 0)
        die("%s holds no maze", paths.input);
    if (!is_valid_input(&input))
        die("the validator refuses %s: %s", paths.input, why_invalid(&input));
    if (paths.answer && !read_judged_text(paths.answer, &answer, &fault))
        die("%s", fault.message);
    if (paths.answer)
        adopt_answer(&input, answer);
    if (!has_answer(&input))
        die(has_role(problem, ROLE_REFERENCE)
                ? "the reference is too slow to answer this input"
                : "the problem's rules are not known, so its ANSWER or --reference is needed");
    if (read_judged_text(paths.output, &output, &fault)) {
        int fd = memory_file(output.data, output.length);
        judge_printed((struct printed){&input, .fd = fd}, &fault);
        close(fd);
    }
    return testlib_status(&fault, message);
}

static enum read_status next_of_reader(void *reader, struct maze *maze, struct error *error)
{
    return reader_next(reader, maze, error);
}

static int judge_as_it_streams(const struct problem *problem, struct judged_paths paths,
                               struct error *message)
{
    struct reader reader;
    if (!reader_open(&reader, problem, paths.input, message))
        return TESTLIB_FAIL;
    int status = judge_by_oracle(problem, next_of_reader, &reader, paths, message);
    reader_close(&reader);
    return status;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    build_referee(problem, &program_options.toolchain);
    file_judge *judge = is_oracle_alone(problem) ? judge_as_it_streams : judge_with_referee;
    return (kattis ? checker_kattis : checker_testlib)(problem, judge, arguments, count);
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
    .flags = {flags, answer_flags, referee_flags},
    .most_arguments = SIZE_MAX,
    .last_word = "-appes",
    /* Exit 2 would blame the contestant for a judge that was set up wrongly. */
    .trouble_status = TESTLIB_FAIL,
    .trouble_prefix = "FAIL ",
    .run = run,
};
