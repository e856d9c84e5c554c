/* Times a round of solvers inside one forked worker, on one warm arena. If a solver takes the
 * worker down, the round starts again without it, so that the samples of the others stay paired. */
#include "bench/measure/rounds.h"

#include "bench/measure/calibration.h"
#include "bench/measure/timed_calls.h"
#include "bench/measure/verify.h"
#include "judge/exit_check.h"
#include "run/process/child.h"
#include "run/process/worker.h"

#include <math.h>
#include <stdlib.h>

#define HARNESS_STEP SIZE_MAX

/* One solver's state, in memory shared with the worker. */
struct timed_solver {
    const struct solver *solver;
    struct fault fault;
    uint32_t maze; /* the latest that was begun */
    struct pace pace;
    struct sample sample;
};

struct job {
    struct point_run *run;
    struct timed_solver *timed;
    size_t order[MOST_COMPETITORS], count;
    struct worker *worker;
    struct scratch scratch;
    struct timed_mazes mazes;
};

/* Returns false if a call gave another time than the verified one. */
static bool take_sample(struct job *job, size_t who, uint64_t calls)
{
    const struct point_run *run = job->run;
    struct timed_solver *timed = &job->timed[who];
    size_t count = mazes_a_round(run);
    size_t first = run->rotates ? run->round % run->batch->count : 0;
    timed->maze = (uint32_t)first;
    worker_begin(job->worker, who,
                 1 + WALL_OVER_CAP * run->point->cap +
                     20 * timed->pace.seconds * (double)calls / (double)count);
    struct timed_mazes own = {job->mazes.maze + first, count};
    struct timed_calls taken = time_calls(timed->solver, own, 0, calls, &job->scratch);
    worker_begin(job->worker, HARNESS_STEP, 0);
    timed->sample = (struct sample){.real = taken.real, .cpu = taken.cpu, .iterations = calls};
    if (taken.wrong == SIZE_MAX)
        return true;
    timed->maze = (uint32_t)(first + taken.wrong);
    return set_unsteady(&timed->fault);
}

/* Verification ran with cold caches, so fast solvers are timed again to choose the loop count. */
static bool choose_loops(struct job *job, size_t who)
{
    struct timed_solver *timed = &job->timed[who];
    struct pace *pace = &timed->pace;
    pace->loops = 1;
    if (pace->seconds > 4 * job->run->budget)
        return true;
    for (uint64_t tried = 0; pace->loops > 2 * tried;) {
        tried = pace->loops;
        if (!take_sample(job, who, pace->loops * mazes_a_round(job->run)))
            return false;
        pace->seconds = timed->sample.cpu * (double)mazes_a_round(job->run);
        pace->loops = loops_for(job->run, pace->seconds);
    }
    return true;
}

/* A new process has to page the solver's code in, which a short sample would show. */
static bool warm_up(struct job *job, size_t who)
{
    const double long_call = 0.002;
    const struct pace *pace = &job->timed[who].pace;
    if (pace->loops == 0)
        return choose_loops(job, who);
    return pace->seconds > long_call * (double)mazes_a_round(job->run) || take_sample(job, who, 1);
}

static bool prepare(struct job *job, double *longest_sample)
{
    for (const size_t *who = job->order; who < job->order + job->count; who++) {
        const struct subject *subject = &job->run->subjects->subject[*who];
        size_t needed = (size_t)job->run->point->of[*who].peak_memory;
        worker_begin(job->worker, *who, 10);
        job->timed[*who].solver = subject->kind->load(subject);
        job->scratch.most_needed =
            needed > job->scratch.most_needed ? needed : job->scratch.most_needed;
    }
    worker_begin(job->worker, HARNESS_STEP, 0);
    scratch_warm(&job->scratch);
    for (const size_t *who = job->order; who < job->order + job->count; who++) {
        const struct pace *pace = &job->timed[*who].pace;
        if (!warm_up(job, *who))
            return false;
        *longest_sample = fmax(*longest_sample, pace->seconds * (double)pace->loops);
    }
    return true;
}

static void time_each(struct job *job, double longest_sample)
{
    struct calibration before = calibration_time(longest_sample);
    for (const size_t *who = job->order; who < job->order + job->count; who++) {
        struct timed_solver *timed = &job->timed[*who];
        if (!take_sample(job, *who, timed->pace.loops * mazes_a_round(job->run)))
            return;
        struct calibration after = calibration_time(longest_sample);
        set_calibration(&timed->sample, before, after);
        before = after;
    }
}

static void work(struct worker *worker, void *context)
{
    struct job *job = context;
    worker_begin(worker, HARNESS_STEP, 0);
    job->worker = worker;
    job->scratch = scratch_create(SCRATCH_ARENA);
    job->mazes = timed_mazes_for(job->run->batch, job->run->expected, &job->scratch);
    double longest_sample = 0;
    if (prepare(job, &longest_sample))
        time_each(job, longest_sample);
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

/* Returns false if a solver dropped out, in which case no sample is kept. */
static bool collect(const struct job *job)
{
    for (const size_t *who = job->order; who < job->order + job->count; who++) {
        struct timed_solver *timed = &job->timed[*who];
        if (!timed->fault.verdict)
            continue;
        timed->fault.count = timed->maze + 1;
        drop_failed_solver(job->run, *who, &timed->fault);
        return false;
    }
    for (const size_t *who = job->order; who < job->order + job->count; who++) {
        job->run->pace[*who] = job->timed[*who].pace;
        add_sample(job->run, *who, job->timed[*who].sample);
    }
    return true;
}

void time_round_in_process(struct point_run *run)
{
    size_t bytes = run->subjects->count * sizeof(struct timed_solver);
    struct job job = {.run = run, .timed = shared_alloc(bytes)};
    if (run->round == 0)
        verify_solvers(run);
    for (size_t who = 0; who < run->subjects->count; who++)
        job.timed[who].pace = run->pace[who];
    for (bool is_done = interrupted(); !is_done;) {
        size_t step = 0;
        job.count = draw_order(run, job.order);
        AUTO_OUTCOME outcome = worker_run(work, &job, &step);
        if (!interrupted() && !outcome_is_success(&outcome))
            blame(&job, &outcome, step);
        is_done = interrupted() || collect(&job);
    }
    shared_free(job.timed, bytes);
}
