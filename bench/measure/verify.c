#include "bench/measure/verify.h"

#include "run/worker.h"

#include <math.h>

/* What the verified calls add up to, in memory shared with the worker. */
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

double verify_solver(struct point_run *run, size_t who)
{
    struct totals *shared = shared_alloc(sizeof *shared);
    shared->cap = run->point->cap;
    struct fault fault = trial_once(&(struct trial){
        .subject = &run->subjects->subject[who],
        .batch = run->batch,
        .expected = run->expected,
        .wall_limit = WALL_OVER_CAP * run->point->cap,
        .observer = {.see = add_call, .context = shared},
    });
    struct totals totals = *shared;
    double mazes = (double)run->batch->count;
    shared_free(shared, sizeof *shared);
    totals.measurement.expanded /= mazes;
    totals.measurement.queued /= mazes;
    run->point->of[who] = totals.measurement;
    if (fault.verdict)
        drop_failed_solver(run, who, &fault);
    else if (totals.is_capped)
        drop_entrant(run, who, NULL);
    return totals.cpu_seconds / mazes;
}
