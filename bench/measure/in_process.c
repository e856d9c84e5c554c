/* Times built-in solvers inside one forked worker, on one warm arena. If a solver takes the worker
 * down, the point starts again without it, so that the rounds of the others stay paired. */
#include "bench/measure/rounds.h"

#include "bench/measure/calibration.h"
#include "core/clock.h"
#include "core/hash.h"
#include "judge/trial.h"
#include "run/child.h"
#include "run/scratch.h"
#include "run/worker.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define HARNESS_STEP SIZE_MAX
/* The cap is on CPU time. The clock allows this many times as long, for a busy machine. */
#define PATIENCE 2.0

/* What the worker leaves its parent about one solver. */
struct ledger {
    struct fault fault;
    struct measurement measurement; /* without samples */
    uint32_t maze;                  /* the latest that was begun */
    double pass_seconds;            /* for one round's mazes, once each */
    uint64_t loops;
};

struct job {
    struct contest *contest;
    struct ledger *ledger;
    struct sample *sample; /* each solver's rounds in turn */
    struct worker *worker;
    struct scratch scratch;
    struct solver_problem *problem; /* one a maze */
};

static void note_path(struct measurement *measurement, const char *path)
{
    char safe[24], marked[32], known[sizeof measurement->path + 4];
    snprintf(safe, sizeof safe, "%s", path ? path : "");
    snprintf(marked, sizeof marked, ", %s,", safe);
    snprintf(known, sizeof known, ", %s,", measurement->path);
    size_t used = strlen(measurement->path);
    if (*safe && !strstr(known, marked))
        snprintf(measurement->path + used, sizeof measurement->path - used, "%s%s",
                 used ? ", " : "", safe);
}

static size_t mazes_a_round(const struct contest *contest)
{
    return contest->rotates ? 1 : contest->batch->count;
}

static bool verify_maze(struct job *job, size_t who, size_t index)
{
    const struct contest *contest = job->contest;
    const struct solver *solver = contest->subjects->subject[who].solver;
    const struct maze *maze = &contest->batch->maze[index];
    struct ledger *ledger = &job->ledger[who];
    uint64_t before = XXH3_64bits(maze->cost, maze_cells(maze));
    ledger->maze = (uint32_t)index;
    worker_begin(job->worker, who, PATIENCE * contest->point->cap);
    double start = cpu_now();
    struct solver_result result = solve_with(solver, &job->problem[index], &job->scratch);
    double seconds = cpu_now() - start, share = 1 / (double)contest->batch->count;
    worker_begin(job->worker, who, 0);
    struct measurement *measurement = &ledger->measurement;
    measurement->status = seconds > contest->point->cap ? STATUS_CAPPED : STATUS_ABSENT;
    ledger->pass_seconds += seconds * share * (double)mazes_a_round(contest);
    measurement->peak_memory = fmax(measurement->peak_memory, (double)job->scratch.peak);
    measurement->expanded += (double)result.expanded * share;
    measurement->queued += (double)result.queued * share;
    note_path(measurement, result.path);
    if (XXH3_64bits(maze->cost, maze_cells(maze)) != before)
        return fault_set(&ledger->fault, VERDICT_WRONG_ANSWER, "input changed",
                         "it wrote to the maze, which is read-only");
    return replay_result(maze, contest->expected[index], solver, &result, &ledger->fault) &&
           measurement->status != STATUS_CAPPED;
}

/* Returns false if a timed call gave another time than the verified one. */
static bool take_sample(struct job *job, size_t who, size_t round, struct sample *sample)
{
    const struct contest *contest = job->contest;
    const struct solver *solver = contest->subjects->subject[who].solver;
    struct ledger *ledger = &job->ledger[who];
    size_t count = mazes_a_round(contest);
    size_t first = contest->rotates ? round % contest->batch->count : 0, wrong = SIZE_MAX;
    ledger->maze = (uint32_t)first;
    worker_begin(job->worker, who,
                 1 + PATIENCE * contest->point->cap +
                     20 * ledger->pass_seconds * (double)ledger->loops);
    double cpu = cpu_now(), real = wall_now();
    for (uint64_t loop = 0; loop < ledger->loops; loop++) {
        for (size_t i = first; i < first + count; i++) {
            struct solver_result result = solve_with(solver, &job->problem[i], &job->scratch);
            wrong = route_of(&result).time == contest->expected[i].time ? wrong : i;
        }
    }
    real = wall_now() - real;
    cpu = cpu_now() - cpu;
    worker_begin(job->worker, HARNESS_STEP, 0);
    sample->iterations = ledger->loops * count;
    sample->real = fmax(real, 1e-9) / (double)sample->iterations;
    sample->cpu = fmax(cpu, 1e-9) / (double)sample->iterations;
    if (wrong == SIZE_MAX)
        return true;
    ledger->maze = (uint32_t)wrong;
    return fault_set(&ledger->fault, VERDICT_WRONG_ANSWER, "unsteady",
                     "its answer was right at first, and changed when it was asked again");
}

/* Verifying met cold memory, so quick work is timed again, in loops that grow to the budget. */
static bool calibrate_loops(struct job *job, size_t who)
{
    struct ledger *ledger = &job->ledger[who];
    ledger->loops = 1;
    if (ledger->pass_seconds > 4 * job->contest->budget)
        return true;
    for (uint64_t tried = 0; ledger->loops > 2 * tried;) {
        struct sample sample;
        tried = ledger->loops;
        if (!take_sample(job, who, 0, &sample))
            return false;
        ledger->pass_seconds = sample.cpu * (double)mazes_a_round(job->contest);
        ledger->loops = loops_for(job->contest, ledger->pass_seconds);
    }
    return true;
}

static bool prepare(struct job *job, double *longest_sample)
{
    size_t order[MOST_ENTRANTS], count = draw_order(job->contest, order);
    for (size_t i = 0; i < count; i++)
        for (size_t maze = 0; maze < job->contest->batch->count; maze++)
            if (!verify_maze(job, order[i], maze))
                return false;
    worker_begin(job->worker, HARNESS_STEP, 0);
    scratch_warm(&job->scratch);
    for (size_t i = 0; i < count; i++) {
        const struct ledger *ledger = &job->ledger[order[i]];
        if (!calibrate_loops(job, order[i]))
            return false;
        *longest_sample = fmax(*longest_sample, ledger->pass_seconds * (double)ledger->loops);
    }
    return true;
}

static void time_rounds(struct job *job, double longest_sample)
{
    struct contest *contest = job->contest;
    double before = calibration_time(longest_sample);
    for (size_t round = 0; round < contest->rounds; round++) {
        size_t order[MOST_ENTRANTS], count = draw_order(contest, order);
        for (size_t i = 0; i < count; i++) {
            struct sample *sample = &job->sample[order[i] * contest->rounds + round];
            if (!take_sample(job, order[i], round, sample))
                return;
            double after = calibration_time(longest_sample);
            sample->calibration = (before + after) / 2;
            before = after;
        }
    }
}

static void work(struct worker *worker, void *context)
{
    struct job *job = context;
    const struct batch *batch = job->contest->batch;
    worker_begin(worker, HARNESS_STEP, 0);
    job->worker = worker;
    job->scratch = scratch_create(SCRATCH_ARENA);
    job->problem = xcalloc(batch->count, sizeof *job->problem);
    for (size_t i = 0; i < batch->count; i++)
        job->problem[i] = problem_for(&batch->maze[i]);
    scratch_warm(&job->scratch); /* fresh pages are zero, which would hide a stale read */
    double longest_sample = 0;
    if (prepare(job, &longest_sample))
        time_rounds(job, longest_sample);
    free(job->problem);
    scratch_destroy(&job->scratch);
}

/* Lays a worker's bad end at the door of the solver that was running. */
static void blame(struct job *job, struct outcome *outcome, size_t step)
{
    const struct point *point = job->contest->point;
    const struct limits limits = {.wall = PATIENCE * point->cap};
    struct fault fault = {0};
    judge_exit_of(outcome, &limits, &fault);
    if (outcome->ended.how == ENDED_SIGNAL && outcome->ended.code == SIGKILL)
        die("the worker was killed on %s at side %u, probably for want of memory: try smaller "
            "--sizes or fewer --mazes",
            point->family, point->side);
    if (step == HARNESS_STEP)
        die("the worker failed on %s at side %u: %s", point->family, point->side, fault.message);
    /* No sound method needs a second for a maze of the statement's size. */
    bool is_hang =
        point->cap >= 1 && maze_cells(&job->contest->batch->maze[job->ledger[step].maze]) <=
                               LEGAL_MAX_SIDE * LEGAL_MAX_SIDE;
    if (outcome->ended.how == ENDED_WALL && !is_hang)
        job->ledger[step].measurement.status = STATUS_CAPPED;
    else
        job->ledger[step].fault = fault;
}

/* Returns whether a solver dropped out, in which case no time is kept. */
static bool collect(const struct job *job)
{
    struct contest *contest = job->contest;
    size_t order[MOST_ENTRANTS], count = draw_order(contest, order);
    for (size_t i = 0; i < count; i++) {
        const struct ledger *ledger = &job->ledger[order[i]];
        if (!ledger->fault.verdict && ledger->measurement.status != STATUS_CAPPED)
            continue;
        contest->point->of[order[i]].status = ledger->fault.verdict ? STATUS_FAULTY : STATUS_CAPPED;
        contest->fault[order[i]] = ledger->fault;
        contest->fault[order[i]].count = ledger->maze + 1;
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        struct measurement *measurement = &contest->point->of[order[i]];
        *measurement = job->ledger[order[i]].measurement;
        measurement->status = STATUS_TIMED;
        for (size_t round = 0; round < contest->rounds; round++)
            APPEND(measurement->sample, measurement->count,
                   job->sample[order[i] * contest->rounds + round]);
    }
    return false;
}

void measure_in_process(struct contest *contest)
{
    size_t ledger_bytes = contest->subjects->count * sizeof(struct ledger);
    size_t sample_bytes = contest->subjects->count * contest->rounds * sizeof(struct sample);
    for (bool again = true; again;) {
        struct job job = {.contest = contest,
                          .ledger = shared_alloc(ledger_bytes),
                          .sample = shared_alloc(sample_bytes)};
        size_t step = 0;
        struct outcome outcome = worker_run(work, &job, &step);
        if (!interrupted() && !outcome_is_success(&outcome))
            blame(&job, &outcome, step);
        again = !interrupted() && collect(&job);
        outcome_free(&outcome);
        shared_free(job.ledger, ledger_bytes);
        shared_free(job.sample, sample_bytes);
    }
}
