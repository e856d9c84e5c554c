/* A program's trial: one process for the whole batch, or for each maze where an input holds only
 * one. */
#include "judge/trial/trial_parts.h"

#include "core/files.h"
#include "judge/answer/answer_check.h"
#include "judge/trial/exit_check.h"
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
        uint32_t time = trial->expected[i].time;
        size = fmax(size, maze_cells(&trial->batch->maze[i]) / largest);
        if (trial->batch->count > 1 || size > 1)
            limits.output += 128 + (time == UNREACHABLE ? 0 : 48 * (uint64_t)time);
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

static bool judge_answers(const struct trial *trial, struct transcript *output, struct trail *trail,
                          struct fault *fault)
{
    bool passed = true;
    for (size_t i = 0; passed && i < trial->batch->count; i++) {
        if (trail)
            trail->count = 0;
        fault->count = (uint32_t)i + 1;
        passed =
            judge_answer(output, &trial->batch->maze[i], trial->expected[i].time, trail, fault);
    }
    if (passed && trail)
        trail->count = 0;
    return passed;
}

static void judge_output(const struct trial *trial, int fd, struct fault *fault)
{
    struct transcript *output = xmalloc(sizeof *output);
    transcript_open(output, fd);
    if (judge_answers(trial, output, trial->evidence ? &trial->evidence->trail : NULL, fault))
        judge_end(output, fault);
    if (output->read_error)
        die("cannot read a program's output: %s", strerror(output->read_error));
    free(output);
}

struct fault judge_printed(const struct trial *trial, int fd)
{
    struct fault fault = {0};
    judge_output(trial, fd, &fault);
    return fault;
}

/* Whether every answer is right, and far more follows than a closing remark would explain. */
static bool prints_past_the_end(const struct trial *trial, int fd)
{
    enum { SPARE_LINES = 100 };
    struct transcript *output = xmalloc(sizeof *output);
    transcript_open(output, fd);
    bool goes_on = judge_answers(trial, output, NULL, &(struct fault){0});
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
        prints_past_the_end(trial, outcome->output)) {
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
    if (judge_exit(&outcome, &limits, &fault) && has_answers)
        judge_output(trial, outcome.output, &fault);
    else if (has_answers)
        explain_endless_answers(trial, &outcome, &fault);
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
    total->work += run->work;
    total->input_bytes += run->input_bytes;
    total->output_bytes += run->output_bytes;
}

/* The evidence is that of the last run. After a fault, so is `ended`. */
static struct fault try_maze_by_maze(struct trial *trial, double wall_factor)
{
    struct fault fault = {0};
    trial->ended = (struct ended){0};
    trial->work = trial->input_bytes = trial->output_bytes = 0;
    begin_repeated_runs();
    for (size_t i = 0; i < trial->batch->count && !fault.verdict && !trial->gave_up; i++) {
        struct batch one = batch_slice(trial->batch, i, 1);
        struct trial run = *trial;
        run.batch = &one;
        run.expected += i;
        if (run.evidence)
            evidence_free(run.evidence);
        fault = try_in_one_process(&run, wall_factor);
        fault.count = (uint32_t)i + 1;
        add_run(trial, &run);
        trial->limits = run.limits;
        trial->ended = fault.verdict ? run.ended : trial->ended;
        trial->gave_up = run.gave_up || (!fault.verdict && i + 1 < trial->batch->count &&
                                         trial->is_unneeded && trial->is_unneeded(trial->context));
    }
    end_repeated_runs();
    return fault;
}

struct fault try_program(struct trial *trial, double wall_factor)
{
    if (runs_one_maze(trial->batch->maze->problem) && trial->subject->kind->prints_answers)
        return try_maze_by_maze(trial, wall_factor);
    return try_in_one_process(trial, wall_factor);
}
