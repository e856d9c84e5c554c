#include "judge/answer/answer_check.h"
#include "judge/answer/tokens.h"
#include "judge/referee/reference.h"
#include "maze/write/writer.h"

#include <stdatomic.h>

/* The trouble whose input is being shrunk, and the program whose output was being judged. */
static struct trouble ending;
static const struct subject *ending_with;
/* Several jobs may meet the trouble at once, and one input is enough. */
static atomic_bool *is_shown;

void referee_open(struct referee *referee)
{
    *referee = (struct referee){0};
    is_shown = shared_alloc(sizeof *is_shown);
}

bool is_reference_alone(const struct problem *problem)
{
    return !has_oracle(problem) && !has_role(problem, ROLE_CHECKER);
}

bool is_oracle_alone(const struct problem *problem)
{
    return has_oracle(problem) && !has_any_role(problem);
}

void require_answers(const struct problem *problem, bool has_reference)
{
    if (!has_oracle(problem) && !has_reference)
        die("the description of %s has no \"answer\", so a program that you trust must give the "
            "answers: add --reference PROGRAM",
            problem->name);
}

bool referee_hurry(const struct problem *problem, bool is_hurried)
{
    bool was = problem->referee && problem->referee->is_hurried;
    if (problem->referee)
        problem->referee->is_hurried = is_hurried;
    return was;
}

static bool is_troubled_again(struct reducer *reducer, const struct batch *input)
{
    (void)reducer;
    struct trouble *trouble = &input->maze->problem->referee->trouble;
    AUTO_BUFFER answer = {0};
    *trouble = (struct trouble){0};
    bool is_answered = is_valid_input(input) && add_right_output(&answer, input);
    if (is_answered && ending_with) {
        AUTO_OUTCOME outcome = ending_with->kind->run(ending_with, input, ending_with->limits);
        if (outcome_is_success(&outcome))
            judge_printed((struct printed){input, outcome.output, .by = ending_with},
                          &(struct fault){0});
    } else if (is_answered) {
        confirm_answer(input);
    }
    bool is_same = trouble->who == ending.who && trouble->fault.verdict == ending.fault.verdict;
    ending = is_same ? *trouble : ending;
    return is_same;
}

static void heed_trouble(const struct batch *input, const struct subject *by)
{
    const struct problem *problem = input->maze->problem;
    if (!problem->referee || !problem->referee->trouble.fault.verdict || ending.fault.verdict)
        return;
    ending = problem->referee->trouble;
    ending_with = by;
    referee_hurry(problem, true);
    const char *role = role_names[ending.who], *name = problem->referee->program[ending.who].name;
    const bool is_first = problem->referee->always_shows_input || !atomic_exchange(is_shown, true);
    if (!is_first && problem->referee->reports_once)
        _exit(EXIT_TROUBLE);
    bool is_hang = ending.who == ROLE_REFERENCE && ending.fault.verdict == VERDICT_TIMEOUT;
    if (is_first)
        show_input(is_hang ? input : smallest_input(input, is_troubled_again),
                   xformat("The %s %s fails on this input%s%s:", role, name,
                           by ? ", with the output of " : "", by ? by->name : ""));
    if (strcmp(ending.fault.kind, OTHER_CONVENTION) == 0)
        die("the %s %s %s", role, name, ending.fault.message);
    die("the %s %s %s. Fix it; or, if the input is not legal, say so in the description%s", role,
        name, ending.fault.message,
        has_role(problem, ROLE_VALIDATOR) ? " or the validator" : " or with --validator");
}

static void blame(const struct batch *input, enum role who, const struct fault *fault)
{
    input->maze->problem->referee->trouble = (struct trouble){who, *fault};
    heed_trouble(input, NULL);
}

bool is_valid_input(const struct batch *input)
{
    static struct {
        uint64_t hash;
        bool is_valid;
    } known[1 << 13];
    if (!has_role(input->maze->problem, ROLE_VALIDATOR))
        return true;
    uint64_t hash = hash_of_batch(input), slot = hash % COUNT_OF(known);
    if (known[slot].hash != hash) {
        known[slot].is_valid = ask_validator(input);
        heed_trouble(input, NULL);
        known[slot].hash = interrupted() ? 0 : hash;
    }
    return known[slot].is_valid;
}

/* Where an input holds several mazes, one run can pass them all. */
void drop_invalid_mazes(struct batch *batch)
{
    if (batch->count == 0 || !has_role(batch->maze->problem, ROLE_VALIDATOR) ||
        (batch->count == input_length(batch) && is_valid_input(batch)))
        return;
    size_t kept = 0;
    begin_repeated_runs();
    FOR_EACH (maze, batch->maze, batch->count)
        if (is_valid_input(&(struct batch){maze, 1}))
            batch->maze[kept++] = *maze;
        else
            maze_free(maze);
    end_repeated_runs();
    batch->count = kept;
}

size_t valid_length(const struct batch *batch)
{
    struct batch input = *batch;
    while (input.count > 0 && !is_valid_input(&input))
        input.count /= 2;
    return input.count;
}

uint64_t hash_of_route(const struct maze *maze, struct route route)
{
    if (!route.field)
        return XXH3_64bits(route.moves, route.move_count);
    uint64_t hash = 0, times[1024];
    for (uint32_t cell = 0, cells = maze_cells(maze); cell < cells;) {
        size_t count = 0;
        while (count < COUNT_OF(times) && cell < cells)
            times[count++] = time_in_field(route, cell++);
        hash = XXH3_64bits_withSeed(times, count * sizeof *times, hash);
    }
    return hash;
}

struct expectation *expect_batch(const struct batch *batch)
{
    struct expectation *expected = xcalloc(batch->count, sizeof *expected);
    AUTO_ORACLE oracle = {0};
    for (size_t i = 0; i < batch->count && has_oracle(batch->maze->problem); i++) {
        choose_nearest_start(&batch->maze[i]);
        struct route route = best_route(&oracle, &batch->maze[i]);
        expected[i] = (struct expectation){route.time, hash_of_route(&batch->maze[i], route), true};
    }
    return expected;
}

struct route best_route(struct oracle *oracle, const struct maze *maze)
{
    if (!has_oracle(maze->problem))
        return (struct route){.time = UNREACHABLE};
    oracle_solve(oracle, maze);
    return oracle_route(oracle, maze);
}

bool judge_answers(struct transcript *output, struct printed printed, struct fault *fault)
{
    bool passed = printed.expected && has_oracle(printed.input->maze->problem);
    for (size_t i = 0; passed && i < printed.input->count; i++) {
        fault->count = (uint32_t)i + 1;
        passed = judge_answer(output, &printed.input->maze[i], printed.expected[i].time,
                              printed.trail, fault);
        if (passed && printed.trail)
            printed.trail->count = 0;
    }
    return passed;
}

static bool judge_by_replay(struct printed printed, struct fault *fault)
{
    AUTO struct transcript *output = xmalloc(sizeof *output);
    AUTO struct expectation *own = printed.expected ? NULL : expect_batch(printed.input);
    printed.expected = own ? own : printed.expected;
    transcript_open(output, printed.fd);
    fault->names_maze = !judge_answers(output, printed, fault) || !judge_end(output, fault);
    if (output->read_error)
        die("cannot read a program's output: %s", strerror(output->read_error));
    return !fault->names_maze;
}

/* After each run of the reference. `output` is NULL if it has none. */
static void check_reference(const struct batch *input, const struct buffer *output)
{
    struct fault fault = {0};
    heed_trouble(input, NULL);
    const struct batch *hang = output || ending.fault.verdict ? NULL : find_hang(input);
    if (hang) {
        fault_set(&fault, VERDICT_TIMEOUT, "",
                  "hangs: it is still running after %g s on so small an input", HANG_SECONDS);
        blame(hang, ROLE_REFERENCE, &fault);
    }
    if (!output || !has_oracle(input->maze->problem))
        return;
    int fd = memory_file(output->data, output->length);
    bool is_right = judge_by_replay((struct printed){input, .fd = fd}, &fault);
    close(fd);
    if (is_right)
        return;
    fault_reword(&fault, "%s, as mazebench's own oracle shows: %.300s",
                 verdict_phrase(fault.verdict), fault.message);
    blame(input, ROLE_REFERENCE, &fault);
}

double time_reference(const struct batch *input, double seconds)
{
    AUTO_BUFFER output = {0};
    double taken = run_reference(input, seconds, &output);
    check_reference(input, isinf(taken) ? NULL : &output);
    return taken;
}

static const struct buffer *checked_output(const struct batch *input, bool is_hurried)
{
    bool is_new = false;
    const struct buffer *output =
        reference_output(input, is_hurried, ending.fault.verdict, &is_new);
    if (is_new)
        check_reference(input, output);
    return output;
}

/* Beside the oracle it is only being checked, which must not hold the run up. */
static const struct buffer *ask_reference(const struct batch *input)
{
    const struct problem *problem = input->maze->problem;
    if (has_oracle(problem) &&
        (!has_role(problem, ROLE_REFERENCE) ||
         ANY_OF(maze, input->maze, input->count, isinf(expected_seconds(maze)))))
        return NULL;
    /* Where it ought to be quick, a hang is looked for before it is given the full time. */
    bool is_hurried = !problem->referee || problem->referee->is_hurried;
    const struct buffer *output =
        !is_hurried && should_be_quick(input) ? checked_output(input, true) : NULL;
    return output ? output : checked_output(input, is_hurried);
}

bool has_answer(const struct batch *input)
{
    return ask_reference(input) || has_oracle(input->maze->problem);
}

bool add_right_output(struct buffer *out, const struct batch *input)
{
    const struct buffer *theirs = ask_reference(input);
    if (!has_oracle(input->maze->problem)) {
        if (theirs)
            buffer_add(out, theirs->data, theirs->length);
        return theirs;
    }
    struct writer writer = {.text = *out};
    AUTO_ORACLE oracle = {0};
    FOR_EACH (maze, input->maze, input->count)
        write_solved(&writer, maze, best_route(&oracle, maze));
    *out = writer.text;
    return true;
}

void require_checker_to_accept(const struct batch *input, const struct buffer *answer)
{
    struct fault fault = {0};
    if (!has_role(input->maze->problem, ROLE_CHECKER))
        return;
    ask_checker(input, answer, answer, &fault);
    heed_trouble(input, NULL);
    fault_reword(&fault, "rejects the right answer itself, so it or the reference is wrong; %.300s",
                 fault.message);
    if (fault.verdict)
        blame(input, ROLE_CHECKER, &fault);
}

/* Where several outputs are right, a reference may choose another each time, so the checker
 * decides. */
static void confirm(const struct batch *input, int most_asks)
{
    const struct problem *problem = input->maze->problem;
    AUTO_BUFFER answer = {0};
    struct fault fault = {0};
    if (is_oracle_alone(problem) || !add_right_output(&answer, input) ||
        (!has_oracle(problem) && !mark_confirmed(input)))
        return;
    require_checker_to_accept(input, &answer);
    bool must_agree = is_reference_alone(problem);
    double enough = wall_now() + 0.3;
    for (int ask = 0; must_agree && ask < most_asks && (ask == 0 || wall_now() < enough); ask++)
        if (!agrees_with_itself(input, &answer, &fault))
            blame(input, ROLE_REFERENCE, &fault);
    heed_trouble(input, NULL);
}

void confirm_answer(const struct batch *input)
{
    confirm(input, 1);
}

static void judge_by_checker(struct printed printed, const struct buffer *output,
                             const struct buffer *answer, struct fault *fault)
{
    if (judge_tokens(output, answer, &(struct fault){0})) {
        /* Both may have one bug. Asking about every such output would slow fuzzing by a third. */
        enum { ONE_IN = 8 };
        static unsigned equal_outputs;
        if (equal_outputs++ % ONE_IN == 0)
            confirm_answer(printed.input);
        return;
    }
    ask_checker(printed.input, output, answer, fault);
    heed_trouble(printed.input, printed.by);
    if (fault->verdict)
        require_checker_to_accept(printed.input, answer);
}

bool judge_printed(struct printed printed, struct fault *fault)
{
    const struct problem *problem = printed.input->maze->problem;
    bool has_checker = has_role(problem, ROLE_CHECKER);
    if (has_oracle(problem) && !has_checker) {
        judge_by_replay(printed, fault);
        return true;
    }
    AUTO_BUFFER answer = {0}, output = {0};
    if (printed.skips_reference && !has_oracle(problem))
        return false;
    if (!add_right_output(&answer, printed.input)) {
        problem->referee->unchecked += printed.input->count;
        return false;
    }
    if (printed.spread && !has_oracle(problem))
        spread_add_output(printed.spread, &answer, printed.input->count);
    read_descriptor(printed.fd, &output);
    if (!has_checker)
        judge_tokens(&output, &answer, fault);
    else if (!printed.is_partial)
        judge_by_checker(printed, &output, &answer, fault);
    /* A reference that is wrong now and then could be so twice running. */
    if (fault->verdict && !printed.is_repeat)
        confirm(printed.input, 5);
    return true;
}
