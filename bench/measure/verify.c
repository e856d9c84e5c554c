#include "bench/measure/verify.h"

#include "run/process/host.h"
#include "run/process/jobs.h"
#include "run/process/worker.h"

#include <math.h>
#include <stdatomic.h>

/* What the verified calls add up to. */
struct totals {
    double cap;
    bool is_capped;
    double cpu_seconds;
    struct measurement measurement; /* without samples */
};

static bool add_call(void *context, const struct solver_call *call)
{
    struct totals *totals = context;
    struct measurement *measurement = &totals->measurement;
    if (call->problem->time_only)
        return true;
    if (call->maze == 0)
        *totals = (struct totals){.cap = totals->cap};
    totals->is_capped = totals->cap > 0 && call->cpu_seconds > totals->cap;
    totals->cpu_seconds += call->cpu_seconds;
    measurement->peak_memory = fmax(measurement->peak_memory, (double)call->scratch_bytes);
    measurement->expanded += (double)call->result->expanded;
    measurement->queued += (double)call->result->queued;
    code_paths_add(&measurement->paths, call->result->path);
    return !totals->is_capped;
}

void drop_failed_solver(struct point_run *run, size_t who, const struct fault *fault)
{
    /* No sound method needs a second for a maze of this size. */
    enum { SMALL_CELLS = 10000 };
    double cap = run->point->cap;
    bool is_hang =
        (cap == 0 || cap >= 1) && maze_cells(&run->batch->maze[fault->count - 1]) <= SMALL_CELLS;
    drop_entrant(run, who, fault->verdict != VERDICT_TIMEOUT || is_hang ? fault : NULL);
}

/* In memory shared with the jobs and their workers. */
struct verification {
    const struct point_run *run;
    atomic_size_t taken;
    struct totals totals[MOST_ENTRANTS];
    struct fault fault[MOST_ENTRANTS];
};

static bool is_due(const struct point_run *run, size_t who)
{
    return is_solver(&run->subjects->subject[who]) && run->point->of[who].status == STATUS_ABSENT;
}

static void take_solvers(void *verification)
{
    struct verification *shared = verification;
    const struct point_run *run = shared->run;
    for (size_t who = 0; (who = shared->taken++) < run->subjects->count;) {
        if (!is_due(run, who))
            continue;
        shared->totals[who].cap = run->point->cap;
        shared->fault[who] = trial_once(&(struct trial){
            .subject = &run->subjects->subject[who],
            .batch = run->batch,
            .expected = run->expected,
            .wall_limit = WALL_OVER_CAP * run->point->cap,
            .observer = {.see = add_call, .context = &shared->totals[who]},
        });
    }
}

/* Verifying takes longer than timing, and needs no quiet machine, so a few cores share it. Mazes
 * that are quickly done do not need that, and huge ones may not leave the memory for it. */
static void run_jobs(struct verification *shared)
{
    enum { MOST_JOBS = 4, FEWEST_CELLS = 1 << 16, MOST_CELLS = 1 << 22 };
    double cells = shared->run->point->cells;
    size_t cores = cells < FEWEST_CELLS || cells > MOST_CELLS ? 1 : usable_cores();
    struct jobs others = {0};
    jobs_start(&others, (cores < MOST_JOBS ? cores : MOST_JOBS) - 1, take_solvers, shared);
    take_solvers(shared);
    if (!jobs_wait(&others))
        die("a process that was verifying solvers ended early");
}

void verify_solvers(struct point_run *run, double seconds_a_maze[MOST_ENTRANTS])
{
    struct verification *shared = shared_alloc(sizeof *shared);
    double mazes = (double)run->batch->count;
    shared->run = run;
    run_jobs(shared);
    for (size_t who = 0; who < run->subjects->count; who++) {
        const struct totals *totals = &shared->totals[who];
        struct measurement *measurement = &run->point->of[who];
        seconds_a_maze[who] = totals->cpu_seconds / mazes;
        if (!is_due(run, who))
            continue;
        *measurement = totals->measurement;
        measurement->expanded /= mazes;
        measurement->queued /= mazes;
        if (shared->fault[who].verdict)
            drop_failed_solver(run, who, &shared->fault[who]);
        else if (totals->is_capped)
            drop_entrant(run, who, NULL);
    }
    shared_free(shared, sizeof *shared);
}
