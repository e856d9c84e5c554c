/* A program's trial: a process for each input that the batch makes. */
#include "judge/trial/trial_parts.h"

#include "core/files.h"
#include "judge/answer/jury_check.h"
#include "judge/answer/output_check.h"
#include "judge/oracle/right_output.h"
#include "judge/oracle/validator.h"
#include "judge/trial/excused_exit.h"
#include "judge/trial/exit_check.h"
#include "run/process/child.h"
#include "run/process/process.h"
#include "run/program.h"
#include "run/trace/frames.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A subject's limits are for one maze of the statement's largest size. Larger mazes scale them;
 * several mazes get twice the CPU time, and room for their right answers. */
static struct limits limits_for_batch(const struct trial *trial)
{
    struct limits limits = trial->subject->limits;
    double size = 1, largest = pow(trial->batch->maze->problem->most_side, 2);
    for (size_t i = 0; i < trial->batch->count; i++) {
        uint64_t time = trial->expected[i].time;
        size = fmax(size, maze_cells(&trial->batch->maze[i]) / largest);
        if (trial->batch->count > 1 || size > 1)
            limits.output += 128 + (time == UNREACHABLE ? 0 : 48 * time);
    }
    limits.cpu *= trial->batch->count > 1 ? 2 * size : size;
    limits.wall *= size;
    limits.memory = (uint64_t)((double)limits.memory * fmax(1, size / 10));
    return limits;
}

static struct limits limits_for(const struct trial *trial)
{
    struct limits limits = limits_for_batch(trial);
    double factor = time_factor_of(trial);
    limits.cpu = factor * (trial->cpu_limit > 0 ? trial->cpu_limit : limits.cpu);
    limits.wall = factor * (trial->wall_limit > 0 ? trial->wall_limit : limits.wall);
    /* A shortened limit must still leave time to start. */
    if (factor < 1) {
        limits.cpu += 1.5 * trial->subject->idle.cpu;
        limits.wall += 1.5 * trial->subject->idle.wall;
    }
    return limits;
}

/* Returns false if the reference has no answer to judge by. */
static bool judge_by_jury(const struct trial *trial, int fd, struct fault *fault)
{
    const struct problem *problem = trial->batch->maze->problem;
    struct buffer answer = {0}, output = {0};
    bool is_known = add_right_output(&answer, trial->batch, trial->patience);
    read_descriptor(fd, &output);
    /* A checker cannot be told that a crash cut the output short. */
    if (is_known && !(trial->excuses_exit && has_juror(problem, JUROR_CHECKER)))
        judge_against(trial->batch, &output, &answer, trial->subject, fault);
    if (!is_known && trial->patience != PATIENCE_NONE)
        problem->jury->unchecked += trial->batch->count;
    buffer_free(&answer);
    buffer_free(&output);
    return is_known;
}

/* Returns whether the output could be judged. */
static bool judge_all_printed(const struct trial *trial, int fd, struct fault *fault)
{
    const struct problem *problem = trial->batch->maze->problem;
    if (!has_oracle(problem) || has_juror(problem, JUROR_CHECKER))
        return judge_by_jury(trial, fd, fault);
    judge_output(fd, trial->batch, trial->expected,
                 trial->evidence ? &trial->evidence->trail : NULL, fault);
    return true;
}

struct fault judge_printed(const struct trial *trial, int fd)
{
    struct fault fault = {.count = (uint32_t)trial->batch->count};
    judge_all_printed(trial, fd, &fault);
    return fault;
}

/* Whether every answer is right, and far more follows than a closing remark would explain. */
static bool prints_past_the_end(const struct trial *trial, int fd)
{
    enum { SPARE_LINES = 100 };
    struct transcript *output = xmalloc(sizeof *output);
    transcript_open(output, fd);
    bool goes_on = judge_answers(output, trial->batch, trial->expected, NULL, &(struct fault){0});
    for (uint64_t enough = 2 * output->line_number + SPARE_LINES;
         goes_on && output->line_number < enough;)
        goes_on = transcript_next(output).kind != SAID_NOTHING;
    free(output);
    return goes_on;
}

/* As with while (scanf(...)), which answers the last maze for ever. A large maze meets the time
 * limit and a small one the output limit, so both get one verdict, and can be shrunk as one. */
static void explain_endless_answers(const struct trial *trial, const struct outcome *outcome,
                                    struct fault *fault)
{
    if ((fault->verdict == VERDICT_TIMEOUT || fault->verdict == VERDICT_OUTPUT_LIMIT) &&
        has_oracle(trial->batch->maze->problem) && prints_past_the_end(trial, outcome->output)) {
        fault->verdict = VERDICT_OUTPUT_LIMIT;
        fault_reword(
            fault,
            "%.200s; it answers every maze and then goes on printing, so it misses the end "
            "of its input",
            fault->message);
    }
}

/* The built program is searched and not its source, where the call is often switched off. */
static bool calls_freopen(const struct subject *subject)
{
    struct buffer code = {0};
    bool calls = subject->kind == &program_kind &&
                 read_file(subject->argv[0], &code, &(struct error){""}) &&
                 memmem(code.data, code.length, "\0freopen", 8);
    buffer_free(&code);
    return calls;
}

/* Programs that freopen a local file are common, and baffle their authors. A crash explains its own
 * silence, so it gets a hint only if the program is known to call freopen. */
static void explain_silence(const struct subject *subject, const struct outcome *outcome,
                            struct fault *fault)
{
    bool ended_well = outcome_is_success(outcome);
    if (ended_well && outcome->stray_file && outcome->output_bytes == 0)
        fault_reword(fault, "it printed nothing, but made the file %.100s: %s (%.200s)",
                     outcome->stray_file,
                     calls_freopen(subject) ? "remove any freopen" : "print to standard output",
                     fault->message);
    else if (!outcome->read_input && calls_freopen(subject))
        fault_reword(fault, "%.300s; it never read its standard input: does it freopen a file?",
                     fault->message);
    else if (!outcome->read_input && ended_well)
        fault_reword(fault, "%.300s; it never read its standard input", fault->message);
}

/* Many programs that a judge has accepted take only one of the starts. */
static void mention_further_starts(const struct maze *maze, struct fault *fault)
{
    if (has_further_starts(maze))
        fault_reword(fault,
                     "%.280s; the maze has several starts (%c), which the statement allows, but "
                     "the judge may not test this",
                     fault->message, maze->problem->start);
}

/* An exception's message seldom says where it was thrown, but the trace that follows it does. */
static void name_failing_line(const struct subject *subject, struct outcome *outcome,
                              struct fault *fault)
{
    unsigned line = failing_line(subject, buffer_text(&outcome->errors));
    if (line > 0)
        fault_add_line(fault, "at", subject, line);
}

static uint64_t blocks_counted(struct buffer *errors)
{
    const char *last = NULL, *end = buffer_text(errors) + errors->length;
    size_t mark = strlen(BLOCK_COUNT_MARK);
    for (const char *at = errors->data;
         (at = memmem(at, (size_t)(end - at), BLOCK_COUNT_MARK, mark));)
        last = at += mark;
    return last ? strtoull(last, NULL, 10) : 0;
}

static struct fault try_in_one_process(struct trial *trial, double wall_factor)
{
    struct limits limits = limits_for(trial);
    limits.wall *= wall_factor;
    struct outcome outcome = trial->subject->kind->run(trial->subject, trial->batch, limits);
    struct fault fault = {.count = (uint32_t)trial->batch->count};
    bool has_answers =
        trial->subject->kind->prints_answers && outcome.ended.how != ENDED_INTERRUPTED;
    trial->unchecked = 0;
    if (judge_exit(&outcome, &limits, &fault) && has_answers)
        trial->unchecked =
            judge_all_printed(trial, outcome.output, &fault) ? 0 : trial->batch->count;
    else if (has_answers)
        explain_endless_answers(trial, &outcome, &fault);
    if (is_bad_output(&fault))
        mention_further_starts(&trial->batch->maze[fault.count - 1], &fault);
    if (fault.verdict == VERDICT_NONZERO_EXIT)
        name_failing_line(trial->subject, &outcome, &fault);
    if (fault.verdict && !verdict_is_limit(fault.verdict) && fault.verdict != VERDICT_SANITIZER)
        explain_silence(trial->subject, &outcome, &fault);
    trial->work = trial->subject->build == BUILD_COUNTING ? blocks_counted(&outcome.errors) : 0;
    trial->limits = limits;
    trial->input_bytes = outcome.input_bytes;
    trial->output_bytes = outcome.output_bytes;
    record_outcome(trial, &outcome);
    if (trial->evidence)
        read_descriptor(outcome.output, &trial->evidence->output);
    outcome_free(&outcome);
    return fault;
}

static void add_run(struct trial *total, const struct trial *run)
{
    total->ended.cpu += run->ended.cpu;
    total->ended.wall += run->ended.wall;
    total->ended.starved += run->ended.starved;
    if (run->ended.peak_memory > total->ended.peak_memory)
        total->ended.peak_memory = run->ended.peak_memory;
    total->unchecked += run->unchecked;
    total->work += run->work;
    total->input_bytes += run->input_bytes;
    total->output_bytes += run->output_bytes;
}

/* The mazes from `first` on that make the next input. It has none if the validator refuses the
 * first. The reference is asked now, so that an input that is too much for it can be halved. */
static struct batch next_input(const struct trial *trial, size_t first)
{
    const struct problem *problem = trial->batch->maze->problem;
    size_t left = trial->batch->count - first, most = mazes_in_an_input(problem);
    struct batch input = batch_slice(trial->batch, first, left < most ? left : most);
    bool may_split = trial->patience == PATIENCE_IN_REACH && has_juror(problem, JUROR_REFERENCE) &&
                     !has_oracle(problem);
    if (may_split)
        input.count = length_by_reach(&input);
    input.count = valid_length(&input);
    while (input.count > 0 && !reference_output(&input, trial->patience) && may_split &&
           input.count > 1 && is_in_reach(input.maze))
        input.count /= 2;
    return input;
}

/* The evidence is that of the last run. After a fault, so is `ended`. */
static struct fault try_input_by_input(struct trial *trial, double wall_factor)
{
    struct fault fault = {0};
    trial->ended = (struct ended){0};
    trial->work = trial->input_bytes = trial->output_bytes = trial->unchecked = 0;
    begin_repeated_runs();
    for (size_t first = 0; first < trial->batch->count && !fault.verdict && !trial->gave_up;) {
        struct batch input = next_input(trial, first);
        struct trial run = *trial;
        run.batch = &input;
        run.expected += first;
        if (input.count > 0) {
            if (run.evidence)
                evidence_free(run.evidence);
            fault = try_in_one_process(&run, wall_factor);
            fault.first = (uint32_t)first;
            add_run(trial, &run);
        }
        first += input.count > 0 ? input.count : 1;
        trial->limits = run.limits;
        trial->ended = fault.verdict ? run.ended : trial->ended;
        trial->gave_up = run.gave_up || interrupted() ||
                         (!fault.verdict && first < trial->batch->count && trial->is_unneeded &&
                          trial->is_unneeded(trial->context));
    }
    end_repeated_runs();
    return fault;
}

struct fault try_program(struct trial *trial, double wall_factor)
{
    const struct problem *problem = trial->batch->maze->problem;
    bool is_one_input = trial->batch->count <= mazes_in_an_input(problem) &&
                        !has_juror(problem, JUROR_REFERENCE) &&
                        !has_juror(problem, JUROR_VALIDATOR);
    if (is_one_input || !trial->subject->kind->prints_answers)
        return try_in_one_process(trial, wall_factor);
    return try_input_by_input(trial, wall_factor);
}
