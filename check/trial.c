#include "check/trial.h"

#include "check/draw.h"
#include "core/clock.h"
#include "core/files.h"
#include "core/writer.h"
#include "run/child.h"
#include "run/scratch.h"
#include "run/worker.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void evidence_free(struct evidence *evidence)
{
    buffer_free(&evidence->output);
    buffer_free(&evidence->errors);
    free(evidence->trail.place);
    *evidence = (struct evidence){0};
}

static double patience_of(const struct trial *trial)
{
    return trial->patience > 0 ? trial->patience : 1;
}

static void keep_ending(struct trial *trial, struct outcome *outcome)
{
    trial->ended = outcome->ended;
    trial->gave_up |= outcome->ended.how == ENDED_INTERRUPTED;
    if (trial->evidence)
        buffer_add(&trial->evidence->errors, outcome->errors.data, outcome->errors.length);
}

/* What a worker leaves for its parent. */
struct solver_report {
    struct fault fault;
    double seconds; /* spent solving */
};

struct solver_job {
    const struct trial *trial;
    struct solver_report *report;
    int output, moves; /* files for evidence, or -1 */
};

static double solver_allowance(const struct trial *trial, const struct maze *maze)
{
    return patience_of(trial) * (1 + 2e-6 * maze_cells(maze));
}

static void leave_evidence(const struct solver_job *job, const struct maze *maze,
                           struct route route, bool is_faulty)
{
    /* A worker's files are capped, against a solver that prints without end. */
    enum { MOST_MOVES = 200000 };
    route.move_count = route.move_count < MOST_MOVES ? route.move_count : MOST_MOVES;
    if (lseek(job->output, 0, SEEK_CUR) > 64 << 20)
        return;
    struct writer writer = {0};
    write_transcript(&writer, maze, route);
    write_descriptor(job->output, writer.text.data, writer.text.length, "a temporary file");
    if (is_faulty)
        write_descriptor(job->moves, route.moves, route.move_count, "a temporary file");
    buffer_free(&writer.text);
}

static bool check_solver_on(struct worker *worker, const struct solver_job *job, size_t index,
                            struct scratch *scratch)
{
    const struct trial *trial = job->trial;
    const struct solver *solver = trial->subject->solver;
    const struct maze *maze = &trial->batch->maze[index];
    struct solver_problem problem = problem_for(maze);
    struct fault *fault = &job->report->fault;
    worker_begin(worker, index, solver_allowance(trial, maze));
    double began = wall_now();
    struct solver_result result = solve_with(solver, &problem, scratch);
    job->report->seconds += wall_now() - began;
    bool passed = replay_result(maze, trial->expected[index], solver, &result, fault);
    if (passed && (solver->flags & SOLVER_VECTORS) && !problem.no_vectors) {
        problem.no_vectors = true;
        result = solve_with(solver, &problem, scratch);
        passed = replay_result(maze, trial->expected[index], solver, &result, fault);
    }
    if (job->output >= 0)
        leave_evidence(job, maze, route_of(&result), !passed);
    return passed;
}

static void check_solver(struct worker *worker, void *context)
{
    const struct solver_job *job = context;
    struct scratch scratch = scratch_create(SCRATCH_CHECKED);
    for (size_t i = 0; i < job->trial->batch->count; i++)
        if (!check_solver_on(worker, job, i, &scratch))
            break;
    scratch_destroy(&scratch);
}

static void trail_from_moves(struct trail *trail, const struct maze *maze, int moves_file)
{
    struct buffer moves = {0};
    read_descriptor(moves_file, &moves);
    if (moves.length > 0)
        *trail = trail_of(maze, (struct route){0, (uint8_t *)moves.data, (uint32_t)moves.length});
    buffer_free(&moves);
}

static struct fault try_solver(struct trial *trial)
{
    struct evidence *evidence = trial->evidence;
    struct solver_job job = {trial, shared_alloc(sizeof *job.report),
                             evidence ? memory_file(NULL, 0) : -1,
                             evidence ? memory_file(NULL, 0) : -1};
    size_t step = 0;
    struct outcome outcome = worker_run(check_solver, &job, &step);
    struct fault fault = job.report->fault;
    const struct maze *maze = &trial->batch->maze[step];
    if (!fault.verdict)
        judge_ending(&outcome, &(struct limits){.wall = solver_allowance(trial, maze)}, &fault);
    fault.count = (uint32_t)step + 1;
    outcome.ended.cpu = job.report->seconds;
    keep_ending(trial, &outcome);
    if (evidence) {
        read_descriptor(job.output, &evidence->output);
        trail_from_moves(&evidence->trail, maze, job.moves);
        close(job.output);
        close(job.moves);
    }
    outcome_free(&outcome);
    shared_free(job.report, sizeof *job.report);
    return fault;
}

/* Limits are for one maze of the statement's size. Larger mazes scale them; several mazes get
 * twice the time, and room for their right answers. */
static struct limits limits_for(const struct trial *trial)
{
    const struct subject *subject = trial->subject;
    struct limits limits = subject->limits;
    double size = 1, patience = patience_of(trial) * (trial->batch->count > 1 ? 2 : 1);
    for (size_t i = 0; i < trial->batch->count; i++) {
        uint32_t time = trial->expected[i].time;
        size = fmax(size, maze_cells(&trial->batch->maze[i]) / 1e4);
        if (trial->batch->count > 1 || size > 1)
            limits.output += 128 + (time == UNREACHABLE ? 0 : 48 * (uint64_t)time);
    }
    limits.cpu *= patience * size;
    limits.wall *= patience_of(trial) * size;
    limits.memory = (uint64_t)((double)limits.memory * fmax(1, size / 10));
    if (patience_of(trial) < 1) {
        limits.cpu += 1.5 * subject->idle.cpu;
        limits.wall += 1.5 * subject->idle.wall;
    }
    return limits;
}

static bool judge_output(const struct trial *trial, int fd, struct fault *fault)
{
    struct transcript *output = xmalloc(sizeof *output);
    struct trail *trail = trial->evidence ? &trial->evidence->trail : NULL;
    transcript_open(output, fd);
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
    passed = passed && judge_end(output, fault);
    if (output->read_error)
        die("cannot read a program's output: %s", strerror(output->read_error));
    free(output);
    return passed;
}

/* Programs that freopen a local file are common, and baffle their authors. */
static void explain_silence(const struct outcome *outcome, const char *stray_file,
                            struct fault *fault)
{
    struct fault bare = *fault;
    if (stray_file && outcome->output_bytes == 0)
        fault_set(fault, bare.verdict, bare.kind,
                  "it printed nothing, but made the file %.100s: remove any freopen (%.200s)",
                  stray_file, bare.message);
    else if (!outcome->read_input)
        fault_set(fault, bare.verdict, bare.kind,
                  "%.300s; it never read its standard input: does it freopen a file?",
                  bare.message);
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

static struct fault try_program(struct trial *trial)
{
    struct buffer input = {0};
    struct limits limits = limits_for(trial);
    char *stray_file = NULL;
    batch_write(&input, trial->batch);
    struct outcome outcome = subject_run(trial->subject, &input, limits, &stray_file);
    struct fault fault = {.count = (uint32_t)trial->batch->count};
    if (judge_ending(&outcome, &limits, &fault) && outcome.ended.how != ENDED_INTERRUPTED)
        judge_output(trial, outcome.output, &fault);
    if (fault.verdict && !verdict_is_limit(fault.verdict) && fault.verdict != VERDICT_SANITIZER)
        explain_silence(&outcome, stray_file, &fault);
    trial->work = trial->subject->counts_blocks ? blocks_counted(&outcome.errors) : 0;
    trial->bytes = input.length + outcome.output_bytes;
    keep_ending(trial, &outcome);
    if (trial->evidence)
        read_descriptor(outcome.output, &trial->evidence->output);
    free(stray_file);
    outcome_free(&outcome);
    buffer_free(&input);
    return fault;
}

/* Calls `run` with the expectations filled in. */
static struct fault with_expectations(struct trial *trial, struct fault (*run)(struct trial *))
{
    if (interrupted() || trial->batch->count == 0) {
        trial->gave_up = interrupted();
        return (struct fault){0};
    }
    struct expectation *own = trial->expected ? NULL : expect_batch(trial->batch);
    trial->expected = own ? own : trial->expected;
    struct fault fault = run(trial);
    trial->expected = own ? NULL : trial->expected;
    free(own);
    return trial->gave_up ? (struct fault){0} : fault;
}

struct fault trial_once(struct trial *trial)
{
    if (trial->evidence)
        evidence_free(trial->evidence);
    return with_expectations(trial, trial->subject->solver ? try_solver : try_program);
}

struct fault trial_copies(struct trial *trial, const struct maze *maze, size_t copies)
{
    struct batch batch = {xcalloc(copies, sizeof *maze), copies};
    struct expectation *expected = xcalloc(copies, sizeof *expected);
    struct oracle oracle = {0};
    for (size_t i = 0; i < copies; i++) {
        batch.maze[i] = *maze;
        expected[i] = i == 0 ? expect(&oracle, maze) : expected[0];
    }
    oracle_free(&oracle);
    trial->batch = &batch;
    trial->expected = expected;
    struct fault fault = trial_once(trial);
    trial->batch = NULL;
    trial->expected = NULL;
    free(batch.maze);
    free(expected);
    return fault;
}

static struct fault try_part(struct trial *whole, size_t first, size_t count, double patience)
{
    struct batch batch = batch_slice(whole->batch, first, count);
    struct trial part = *whole;
    part.batch = &batch;
    part.expected += first;
    part.patience = patience_of(whole) * patience;
    struct fault fault = trial_once(&part);
    fault.first += (uint32_t)first;
    whole->gave_up = part.gave_up;
    whole->ended = part.ended;
    return fault;
}

/* The keeper cannot see every wait for a core, so a program that was working when the clock ran
 * out gets a retry. */
static struct fault try_in_full(struct trial *trial, size_t first, size_t count)
{
    struct fault fault = try_part(trial, first, count, 1);
    bool was_starved =
        trial->ended.how == ENDED_WALL && trial->ended.cpu > 0.05 * trial->ended.wall;
    return fault.verdict == VERDICT_TIMEOUT && was_starved ? try_part(trial, first, count, 2)
                                                           : fault;
}

/* These mazes together passed a limit. Splits them until one or two do so alone, or all have been
 * judged. A short time limit guides the splitting, and only the last step waits in full. The halves
 * overlap, so that no maze is parted from the one before it. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is the logarithm of the batch
static struct fault corner(struct trial *trial, size_t first, size_t count)
{
    const double scouting = 0.1;
    trial->gave_up = trial->is_moot && trial->is_moot(trial->context);
    if (trial->gave_up)
        return (struct fault){0};
    if (count == 1)
        return try_in_full(trial, first, 1);
    size_t half = count / 2;
    const size_t parts[2][2] = {{first, count > 2 ? half + 1 : 1}, {first + half, count - half}};
    for (int i = 0; i < 2; i++) {
        struct fault fault = try_part(trial, parts[i][0], parts[i][1], scouting);
        if (verdict_is_limit(fault.verdict))
            fault = corner(trial, parts[i][0], parts[i][1]);
        if (fault.verdict || trial->gave_up)
            return fault;
    }
    return count == 2 ? try_in_full(trial, first, 2) : (struct fault){0};
}

static struct fault run_and_confirm(struct trial *trial)
{
    size_t count = trial->batch->count;
    struct fault fault = trial_once(trial);
    if (!verdict_is_limit(fault.verdict))
        return fault;
    if (!trial->subject->solver)
        return corner(trial, 0, count);
    /* A worker says which maze it was on. If that one passes alone, the machine was busy. */
    fault = try_part(trial, fault.count - 1, 1, 1);
    return fault.verdict ? fault : try_part(trial, 0, count, 5);
}

struct fault trial_run(struct trial *trial)
{
    return with_expectations(trial, run_and_confirm);
}
