/* Times solvers inside one forked worker, on one warm arena. If a solver takes the worker down, the
 * timing starts again without it, so that the rounds of the others stay paired. */
#include "bench/measure/rounds.h"

#include "bench/measure/calibration.h"
#include "bench/measure/timed_calls.h"
#include "bench/measure/verify.h"
#include "judge/trial/exit_check.h"
#include "run/process/child.h"
#include "run/process/worker.h"

#include <math.h>
#include <stdlib.h>

#define HARNESS_STEP SIZE_MAX

/* One solver's state, in memory shared with the worker. */
struct timed_solver {
    const struct solver *solver;
    struct fault fault;
    uint32_t maze;       /* the latest that was begun */
    double pass_seconds; /* for one round's mazes, once each */
    uint64_t loops;
};

struct job {
    struct point_run *run;
    struct timed_solver *timed;
    struct sample *sample; /* each solver's rounds in turn */
    struct worker *worker;
    struct scratch scratch;
    struct timed_mazes mazes;
};

static size_t mazes_a_round(const struct point_run *run)
{
    return run->rotates ? 1 : run->batch->count;
}

/* Returns false if a timed call gave another time than the verified one. */
static bool take_sample(struct job *job, size_t who, size_t round, struct sample *sample)
{
    const struct point_run *run = job->run;
    struct timed_solver *timed = &job->timed[who];
    size_t count = mazes_a_round(run);
    size_t first = run->rotates ? round % run->batch->count : 0;
    timed->maze = (uint32_t)first;
    worker_begin(job->worker, who,
                 1 + WALL_OVER_CAP * run->point->cap +
                     20 * timed->pass_seconds * (double)timed->loops);
    struct timed_mazes own = {job->mazes.maze + first, count};
    struct timed_calls calls =
        time_calls(timed->solver, own, 0, timed->loops * count, &job->scratch);
    worker_begin(job->worker, HARNESS_STEP, 0);
    *sample =
        (struct sample){.real = calls.real, .cpu = calls.cpu, .iterations = timed->loops * count};
    if (calls.wrong == SIZE_MAX)
        return true;
    timed->maze = (uint32_t)(first + calls.wrong);
    return set_unsteady(&timed->fault);
}

/* Verification ran with cold caches, so fast solvers are timed again to choose the loop count. */
static bool calibrate_loops(struct job *job, size_t who)
{
    struct timed_solver *timed = &job->timed[who];
    timed->loops = 1;
    if (timed->pass_seconds > 4 * job->run->budget)
        return true;
    for (uint64_t tried = 0; timed->loops > 2 * tried;) {
        struct sample sample;
        tried = timed->loops;
        if (!take_sample(job, who, 0, &sample))
            return false;
        timed->pass_seconds = sample.cpu * (double)mazes_a_round(job->run);
        timed->loops = loops_for(job->run, timed->pass_seconds);
    }
    return true;
}

static bool prepare(struct job *job, double *longest_sample)
{
    size_t order[MOST_ENTRANTS], count = draw_order(job->run, order);
    for (size_t i = 0; i < count; i++) {
        const struct subject *subject = &job->run->subjects->subject[order[i]];
        size_t needed = (size_t)job->run->point->of[order[i]].peak_memory;
        worker_begin(job->worker, order[i], 10);
        job->timed[order[i]].solver = subject->kind->load(subject);
        job->scratch.most_needed =
            needed > job->scratch.most_needed ? needed : job->scratch.most_needed;
    }
    worker_begin(job->worker, HARNESS_STEP, 0);
    scratch_warm(&job->scratch);
    for (size_t i = 0; i < count; i++) {
        const struct timed_solver *timed = &job->timed[order[i]];
        if (!calibrate_loops(job, order[i]))
            return false;
        *longest_sample = fmax(*longest_sample, timed->pass_seconds * (double)timed->loops);
    }
    return true;
}

static void time_rounds(struct job *job, double longest_sample)
{
    struct point_run *run = job->run;
    struct calibration before = calibration_time(longest_sample);
    for (size_t round = 0; round < run->rounds; round++) {
        size_t order[MOST_ENTRANTS], count = draw_order(run, order);
        for (size_t i = 0; i < count; i++) {
            struct sample *sample = &job->sample[order[i] * run->rounds + round];
            if (!take_sample(job, order[i], round, sample))
                return;
            struct calibration after = calibration_time(longest_sample);
            set_calibration(sample, before, after);
            before = after;
        }
    }
}

static void work(struct worker *worker, void *context)
{
    struct job *job = context;
    worker_begin(worker, HARNESS_STEP, 0);
    job->worker = worker;
    job->scratch = scratch_create(SCRATCH_ARENA);
    job->mazes = timed_mazes_for(job->run->batch, job->run->expected);
    double longest_sample = 0;
    if (prepare(job, &longest_sample))
        time_rounds(job, longest_sample);
    free(job->mazes.maze);
    scratch_destroy(&job->scratch);
}

/* A worker that ends badly is the fault of the solver that was running. */
static void blame(struct job *job, struct outcome *outcome, size_t step)
{
    const struct point *point = job->run->point;
    struct fault fault = {0};
    judge_exit(outcome, &(struct limits){.wall = WALL_OVER_CAP * point->cap}, &fault);
    if (step == HARNESS_STEP)
        die("the worker failed on %s at side %u: %s", point->family, point->side, fault.message);
    job->timed[step].fault = fault;
}

/* Returns whether a solver dropped out, in which case no time is kept. */
static bool collect(const struct job *job)
{
    struct point_run *run = job->run;
    size_t order[MOST_ENTRANTS], count = draw_order(run, order);
    for (size_t i = 0; i < count; i++) {
        struct timed_solver *timed = &job->timed[order[i]];
        if (!timed->fault.verdict)
            continue;
        timed->fault.count = timed->maze + 1;
        drop_failed_solver(run, order[i], &timed->fault);
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        struct measurement *measurement = &run->point->of[order[i]];
        measurement->status = STATUS_TIMED;
        for (size_t round = 0; round < run->rounds; round++)
            APPEND(measurement->sample, measurement->count,
                   job->sample[order[i] * run->rounds + round]);
    }
    return false;
}

void measure_in_process(struct point_run *run)
{
    size_t count = run->subjects->count, timed_bytes = count * sizeof(struct timed_solver);
    size_t sample_bytes = count * run->rounds * sizeof(struct sample);
    struct job job = {
        .run = run, .timed = shared_alloc(timed_bytes), .sample = shared_alloc(sample_bytes)};
    double seconds_a_maze[MOST_ENTRANTS];
    verify_solvers(run, seconds_a_maze);
    for (size_t i = 0; i < count; i++)
        job.timed[i].pass_seconds = seconds_a_maze[i] * (double)mazes_a_round(run);
    for (bool again = !interrupted(); again;) {
        size_t step = 0;
        struct outcome outcome = worker_run(work, &job, &step);
        if (!interrupted() && !outcome_is_success(&outcome))
            blame(&job, &outcome, step);
        again = !interrupted() && collect(&job);
        outcome_free(&outcome);
    }
    shared_free(job.timed, timed_bytes);
    shared_free(job.sample, sample_bytes);
}
