/* A program's trial: a process for each input that the batch makes. */
#include "judge/trial/trial.h"
#include "run/run.h"

#include <signal.h>

/* A subject's limits are for one maze of the statement's largest size. Larger mazes scale them;
 * where the statement does not bound their number, several mazes get twice the CPU time. They also
 * get room for their right answers. */
static struct limits limits_for(const struct trial *trial)
{
    const struct batch *batch = trial->batch;
    struct limits limits = trial->subject->limits;
    double size = 1, largest = (double)largest_cells(batch->maze->problem);
    for (size_t i = 0; i < batch->count; i++) {
        uint64_t time = trial->expected[i].time;
        size = fmax(size, maze_cells(&batch->maze[i]) / largest);
        if (batch->count > 1 || size > 1)
            limits.output += 128 + (time == UNREACHABLE ? 0 : 48 * time);
    }
    limits.cpu *= batch->count > 1 && !bounds_inputs(batch->maze->problem) ? 2 * size : size;
    limits.memory = (uint64_t)((double)limits.memory * fmax(1, size / 10));
    double factor = trial->time_factor;
    limits.cpu = factor * (trial->cpu_limit > 0 ? trial->cpu_limit : limits.cpu);
    limits.wall = factor * (trial->wall_limit > 0 ? trial->wall_limit : limits.wall * size);
    /* A shortened limit must still leave time to start. */
    if (factor < 1) {
        limits.cpu += 1.5 * trial->subject->idle.cpu;
        limits.wall += 1.5 * trial->subject->idle.wall;
    }
    return limits;
}

/* Whether every answer is right, and far more follows than a closing remark would explain. */
static bool prints_past_the_end(const struct trial *trial, int fd)
{
    enum { SPARE_LINES = 100 };
    AUTO struct transcript *output = xmalloc(sizeof *output);
    transcript_open(output, fd);
    bool goes_on = judge_answers(
        output, (struct printed){trial->batch, .expected = trial->expected}, &(struct fault){0});
    for (uint64_t enough = 2 * output->line_number + SPARE_LINES;
         goes_on && output->line_number < enough;)
        goes_on = transcript_next(output).kind != SAID_NOTHING;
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
        fault_reword(fault,
                     "%.200s; it answers every maze and then goes on printing, so it misses "
                     "the end of its input",
                     fault->message);
    }
}

/* The built program is searched and not its source, where the call is often switched off. */
static bool calls_freopen(const struct subject *subject)
{
    AUTO_BUFFER code = {0};
    return subject->kind == &program_kind &&
           read_file(subject->argv[0], &code, &(struct error){""}) &&
           memmem(code.data, code.length, "\0freopen", 8);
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

static uint64_t blocks_counted(struct buffer *errors)
{
    const char *last = NULL, *end = buffer_text(errors) + errors->length;
    size_t mark = strlen(BLOCK_COUNT_MARK);
    for (const char *at = errors->data;
         (at = memmem(at, (size_t)(end - at), BLOCK_COUNT_MARK, mark));)
        last = at += mark;
    return last ? strtoull(last, NULL, 10) : 0;
}

/* A crash or an error status is judged before the output, and so would hide a fault there. This
 * makes it a good end, and returns whether it has. SIGKILL comes from outside, and is the machine's
 * trouble. */
static bool excuse_exit(struct outcome *outcome)
{
    struct ended *ended = &outcome->ended;
    if (ended->how == ENDED_EXIT ? ended->code == 0
                                 : ended->how != ENDED_SIGNAL || ended->code == SIGKILL)
        return false;
    ended->how = ENDED_EXIT;
    ended->code = 0;
    /* A program that dies loses the rest of its buffer, often in the middle of a line. */
    AUTO_BUFFER text = {0};
    read_descriptor(outcome->output, &text);
    while (text.length > 0 && text.data[text.length - 1] != '\n')
        text.length--;
    replace_output(outcome, &text);
    return true;
}

/* With `is_answered` false, the output is judged only if the oracle can. */
static struct trial_result try_in_one_process(const struct trial *trial, double wall_factor,
                                              bool is_answered)
{
    const struct subject *subject = trial->subject;
    struct evidence *evidence = trial->evidence;
    struct trial_result result = {{.count = (uint32_t)trial->batch->count},
                                  .limits = limits_for(trial)};
    struct fault *fault = &result.fault;
    if (evidence)
        evidence_free(evidence);
    result.limits.wall *= wall_factor;
    AUTO_OUTCOME outcome = subject->kind->run(subject, trial->batch, result.limits);
    fault->is_behind_exit = trial->sought && trial->sought->is_behind_exit;
    bool is_excused = fault->is_behind_exit && excuse_exit(&outcome);
    bool has_output = subject->kind->prints_answers && outcome.ended.how != ENDED_INTERRUPTED;
    struct printed printed = {trial->batch, outcome.output, trial->expected, subject,
                              .spread = trial->spread};
    printed.trail = evidence ? &evidence->trail : NULL;
    printed.skips_reference = !is_answered;
    printed.is_partial = fault->is_behind_exit;
    printed.is_repeat = trial->sought != NULL;
    if (judge_exit(&outcome, &result.limits, fault) && has_output)
        result.unchecked = judge_printed(printed, fault) ? 0 : trial->batch->count;
    else if (has_output)
        explain_endless_answers(trial, &outcome, fault);
    if (is_excused && fault->is_cut_short)
        *fault = (struct fault){0};
    /* Many programs that a judge has accepted take only one of the starts. */
    if (is_bad_output(fault) && has_further_starts(&trial->batch->maze[fault->count - 1]))
        fault_reword(fault,
                     "%.280s; the maze has several starts (%c), which the statement allows, but "
                     "the judge may not test this",
                     fault->message, trial->batch->maze->problem->start);
    if (fault->verdict == VERDICT_NONZERO_EXIT)
        name_failing_line(fault, subject, &outcome);
    if (fault->verdict && !verdict_is_limit(fault->verdict) && fault->verdict != VERDICT_SANITIZER)
        explain_silence(subject, &outcome, fault);
    result.work = subject->build == BUILD_COUNTING ? blocks_counted(&outcome.errors) : 0;
    result.ended = outcome.ended;
    result.input_bytes = outcome.input_bytes;
    result.output_bytes = outcome.output_bytes;
    if (evidence) {
        buffer_add(&evidence->errors, outcome.errors.data, outcome.errors.length);
        read_descriptor(outcome.output, &evidence->output);
    }
    return result;
}

/* After a fault, `ended` is that of its run alone. */
static void add_run(struct trial_result *total, struct trial_result run)
{
    if (!run.fault.verdict) {
        run.ended.cpu += total->ended.cpu;
        run.ended.wall += total->ended.wall;
        run.ended.starved += total->ended.starved;
        run.ended.peak_memory = MAX(run.ended.peak_memory, total->ended.peak_memory);
    }
    run.unchecked += total->unchecked;
    run.work += total->work;
    run.input_bytes += total->input_bytes;
    run.output_bytes += total->output_bytes;
    *total = run;
}

/* The mazes from `first` on that make the next input. It has none if the validator refuses the
 * first. The reference is asked now, so that an input that is too much for it can be halved. */
static struct batch next_input(const struct trial *trial, size_t first, bool *is_answered)
{
    struct batch input = batch_slice(trial->batch, first, trial->batch->count - first);
    uint64_t stated = input.maze->problem->most_cells;
    input.count = trial->may_split ? input_length(&input)
                                   : length_within(&input, stated ? stated : UINT64_MAX);
    input.count = trial->may_split ? length_in_reach(&input) : input.count;
    input.count = valid_length(&input);
    *is_answered = (!trial->sought || is_bad_output(trial->sought)) &&
                   (!trial->may_split || is_in_reach(input.maze));
    while (*is_answered && input.count > 0 && !has_answer(&input) && trial->may_split &&
           input.count > 1)
        input.count /= 2;
    return input;
}

/* The evidence is that of the last run. */
struct trial_result try_program(const struct trial *trial, double wall_factor)
{
    const struct problem *problem = trial->batch->maze->problem;
    if (!trial->subject->kind->prints_answers ||
        (trial->batch->count == input_length(trial->batch) && is_oracle_alone(problem)))
        return try_in_one_process(trial, wall_factor, true);
    struct trial_result total = {0};
    begin_repeated_runs();
    for (size_t first = 0; first < trial->batch->count && !total.fault.verdict && !total.gave_up;) {
        bool is_answered = false;
        struct batch input = next_input(trial, first, &is_answered);
        struct trial run = *trial;
        run.batch = &input;
        run.expected += first;
        if (input.count > 0)
            add_run(&total, try_in_one_process(&run, wall_factor, is_answered));
        total.fault.first = (uint32_t)first;
        first += MAX(input.count, 1);
        total.gave_up = interrupted() || (!total.fault.verdict && first < trial->batch->count &&
                                          trial->is_unneeded && trial->is_unneeded(trial->context));
    }
    end_repeated_runs();
    return total;
}
