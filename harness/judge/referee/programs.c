#include "judge/answer/checker.h"
#include "judge/referee/referee.h"
#include "maze/write/writer.h"
#include "run/run.h"

#include <signal.h>

enum { TESTLIB_LEFT_OVER = 4, TESTLIB_POINTS = 7, TESTLIB_CUT_SHORT = 8, MOST_SECONDS = 30 };

static void note_bad_end(const struct batch *input, enum role who, struct outcome *outcome,
                         const struct limits *limits)
{
    struct referee *referee = input->maze->problem->referee;
    struct fault fault = {0};
    require_spare_processes();
    judge_exit(outcome, limits, &fault);
    name_failing_line(&fault, &referee->program[who], outcome);
    fault_reword(&fault, "%s: %.340s", verdict_phrase(fault.verdict), fault.message);
    referee->trouble = (struct trouble){who, fault};
}

/* Its limits, with this many seconds beyond what it takes to start. */
static struct limits limits_with(const struct subject *program, double seconds)
{
    struct limits limits = program->limits;
    limits.cpu = seconds + 2 * program->idle.cpu;
    limits.wall = 2 * limits.cpu + 2;
    return limits;
}

int64_t maze_magnitude(const struct maze *maze)
{
    int64_t most = 0;
    FOR_EACH (number, maze->grid.number, maze->problem->number_count)
        most = MAX(most, llabs(*number));
    FOR_EACH (value, maze->grid.value, maze->problem->has_values ? maze_cells(maze) : 0)
        most = MAX(most, abs(*value));
    return most;
}

static bool is_exhausted(struct outcome *outcome)
{
    return outcome->ended.how == ENDED_MEMORY ||
           find_any(buffer_text(&outcome->errors),
                    PHRASES("RecursionError", "MemoryError", "StackOverflowError",
                            "Maximum call stack size", "std::bad_alloc", "has overflowed its stack",
                            "goroutine stack exceeds"));
}

/* A simple method runs out of stack or memory on a large input, just as it runs out of time. */
static bool is_overwhelmed(const struct batch *input, struct outcome *outcome)
{
    enum { SMALL_CELLS = 100 };
    enum end_reason how = outcome->ended.how;
    return how == ENDED_CPU || how == ENDED_WALL || how == ENDED_INTERRUPTED ||
           (is_exhausted(outcome) &&
            (batch_cells(input) > SMALL_CELLS || maze_magnitude(input->maze) > SMALL_CELLS));
}

double run_reference(const struct batch *input, double seconds, struct buffer *output)
{
    const struct subject *reference = &input->maze->problem->referee->program[ROLE_REFERENCE];
    struct limits limits = limits_with(reference, seconds);
    AUTO_OUTCOME outcome = reference->kind->run(reference, input, limits);
    if (outcome_is_success(&outcome)) {
        read_descriptor(outcome.output, output);
        return fmax(0, outcome.ended.cpu - reference->idle.cpu);
    }
    if (!is_overwhelmed(input, &outcome))
        note_bad_end(input, ROLE_REFERENCE, &outcome, &limits);
    return INFINITY;
}

static struct outcome run_checker(const struct batch *input, const struct buffer *output,
                                  const struct buffer *answer, struct limits limits)
{
    /* The files have the same names in every run, so one list serves for them all. */
    static char **argv;
    if (!argv)
        argv = argv_joined(input->maze->problem->referee->program[ROLE_CHECKER].argv,
                           ARGV("input", "output", "answer"));
    AUTO_BUFFER text = {0};
    batch_write(&text, input);
    AUTO char *folder = xformat("%s/check-%d", temp_folder(), (int)getpid());
    make_folder(folder);
    write_in(folder, "input", &text);
    write_in(folder, "output", output);
    write_in(folder, "answer", answer);
    return process_run(&(struct process){argv, folder, .limits = limits});
}

/* An exception that nobody catches ends with the status that testlib gives a wrong output. */
static bool has_thrown(struct outcome *outcome)
{
    return find_any(buffer_text(&outcome->errors),
                    PHRASES("Traceback (most recent call last)", "Exception in thread ",
                            "\ngoroutine 1 ", "\nNode.js v", "\n    at "));
}

/* Without testlib's opening, which only repeats the verdict. */
static const char *checker_words(struct outcome *outcome)
{
    static const char *const openings[] = {"wrong answer ", "wrong output format ", "FAIL "};
    if (outcome->errors.length == 0)
        read_descriptor(outcome->output, &outcome->errors);
    const char *words = last_error_line(outcome);
    const char *const *opening =
        FIRST_OF(at, openings, COUNT_OF(openings), strncmp(words, *at, strlen(*at)) == 0);
    return words + (opening ? strlen(*opening) : 0);
}

void ask_checker(const struct batch *input, const struct buffer *output,
                 const struct buffer *answer, struct fault *fault)
{
    struct referee *referee = input->maze->problem->referee;
    struct limits limits = limits_with(&referee->program[ROLE_CHECKER], MOST_SECONDS);
    AUTO_OUTCOME outcome = run_checker(input, output, answer, limits);
    int code = outcome.ended.how == ENDED_EXIT && !has_thrown(&outcome) ? outcome.ended.code : -1;
    struct trouble *trouble = &referee->trouble;
    if (code == TESTLIB_WRONG_ANSWER) {
        wrong_answer(fault, "checker", "the checker says: %.300s", checker_words(&outcome));
    } else if (code == TESTLIB_WRONG_FORMAT || code == TESTLIB_LEFT_OVER ||
               code == TESTLIB_CUT_SHORT) {
        bad_format(fault, "the checker says: %.300s", checker_words(&outcome));
    } else if (code == TESTLIB_FAIL) {
        fault_set(&trouble->fault, VERDICT_NONZERO_EXIT, "fail",
                  "says that it or the right answer is at fault: %.300s", checker_words(&outcome));
        trouble->who = ROLE_CHECKER;
    } else if (code == TESTLIB_POINTS || code == KATTIS_ACCEPTED || code == KATTIS_ACCEPTED + 1) {
        fault_set(
            &trouble->fault, VERDICT_NONZERO_EXIT, OTHER_CONVENTION, "exits with %d, %s", code,
            code == TESTLIB_POINTS
                ? "as testlib's quitp does. Partial points are not supported: exit with 0 to "
                  "accept or 1 to reject, as quitf(_ok, ...) and quitf(_wa, ...) do"
                : "as a Kattis validator does. Here it is run as CHECKER INPUT OUTPUT ANSWER: make "
                  "it read the output from its second argument and the answer from its third, and "
                  "exit with 0 to accept or 1 to reject. A pack converts that for Kattis");
        trouble->who = ROLE_CHECKER;
    } else if (!outcome_is_success(&outcome) && !interrupted()) {
        note_bad_end(input, ROLE_CHECKER, &outcome, &limits);
    }
}

static struct outcome run_validator(const struct batch *input)
{
    const struct subject *validator = &input->maze->problem->referee->program[ROLE_VALIDATOR];
    struct limits limits = limits_with(validator, MOST_SECONDS);
    struct outcome outcome = validator->kind->run(validator, input, limits);
    /* A failed assertion is a usual way to refuse. Any other crash says nothing about the input. */
    struct ended ended = outcome.ended;
    bool has_decided =
        (ended.how == ENDED_EXIT || (ended.how == ENDED_SIGNAL && ended.code == SIGABRT)) &&
        (outcome_is_success(&outcome) || !is_exhausted(&outcome));
    if (!has_decided && ended.how != ENDED_INTERRUPTED)
        note_bad_end(input, ROLE_VALIDATOR, &outcome, &limits);
    return outcome;
}

char *why_invalid(const struct batch *input)
{
    AUTO_OUTCOME outcome = run_validator(input);
    if (outcome.errors.length == 0)
        read_descriptor(outcome.output, &outcome.errors);
    if (outcome.errors.length > 0)
        return xformat("%.200s", last_error_line(&outcome));
    return xformat("it gives no reason, and ends with %s %d",
                   outcome.ended.how == ENDED_EXIT ? "status" : "signal", outcome.ended.code);
}

bool ask_validator(const struct batch *input)
{
    if (!has_role(input->maze->problem, ROLE_VALIDATOR))
        return true;
    AUTO_OUTCOME outcome = run_validator(input);
    struct ended ended = outcome.ended;
    return ended.how == ENDED_EXIT && (ended.code == 0 || ended.code == KATTIS_ACCEPTED);
}

void show_input(const struct batch *input, const char *heading)
{
    enum { MOST_LINES = 40 };
    AUTO_BUFFER text = {0};
    batch_write(&text, input);
    AUTO_NAMES lines = lines_of(buffer_text(&text));
    progress_end();
    note("%s", heading);
    for (size_t i = 0; i < lines.count && i < MOST_LINES; i++)
        note("    %.200s%s", lines.name[i], strlen(lines.name[i]) > 200 ? "..." : "");
    if (lines.count > MOST_LINES)
        note("    ... and %zu more lines", lines.count - MOST_LINES);
}

static double deadline;

static bool is_out_of_time(struct reducer *reducer)
{
    (void)reducer;
    return wall_now() > deadline || interrupted();
}

const struct batch *smallest_input(const struct batch *batch, input_test *does_it)
{
    const double seconds = 6;
    static struct reducer reducer;
    struct batch earlier = reducer.best;
    reducer =
        (struct reducer){batch_clone(batch), does_it, is_out_of_time,
                         .scope = scope_allows(SCOPE_LEGAL, batch) ? SCOPE_LEGAL : SCOPE_BEYOND};
    batch_free(&earlier);
    deadline = wall_now() + seconds;
    reduce_at_once(&reducer);
    reduce_fully(&reducer);
    return &reducer.best;
}
