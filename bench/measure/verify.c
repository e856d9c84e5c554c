#include "bench/measure/timing.h"

#include <stdatomic.h>

/* The variants are not timed. Small mazes check them at little cost, and large ones would take
 * most of the run. */
enum { MOST_CELLS_WITH_VARIANTS = 1 << 16 };

static void hash_answer(struct hashes *hashes, const struct solver_call *call)
{
    const struct route *route = &call->route;
    size_t cells = (size_t)call->problem->rows * call->problem->cols;
    const void *times = route->field ? (const void *)route->field : &route->time;
    size_t bytes = route->field ? cells * sizeof *route->field : sizeof route->time;
    hashes->times = XXH3_64bits_withSeed(times, bytes, hashes->times);
    hashes->routes = XXH3_64bits_withSeed(route->moves, route->move_count, hashes->routes);
}

/* A query that has no route, or whose best costs nothing, has no ratio. */
static void add_route_ratio(struct tally *tally, const struct solver_call *call)
{
    struct measurement *own = &tally->measurement;
    bool has_ratio = call->best != UNREACHABLE && call->best > 0;
    double ratio = has_ratio ? (double)call->route.time / (double)call->best : 1;
    tally->routes += has_ratio;
    if (has_ratio || tally->routes == 0)
        own->route_ratio += (ratio - own->route_ratio) / fmax(1, tally->routes);
    own->worst_route_ratio = fmax(own->worst_route_ratio, ratio);
}

static bool add_call(void *context, const struct solver_call *call)
{
    struct tally *tally = context;
    struct measurement *measurement = &tally->measurement;
    const struct solver_result *result = call->result;
    if (call->problem->counts_steps)
        measurement->work.steps += (double)result->steps / tally->mazes;
    if (call->problem->time_only)
        return true;
    if (call->maze == 0)
        *tally = (struct tally){.cap = tally->cap, .mazes = tally->mazes};
    tally->is_capped = tally->cap > 0 && call->cpu_seconds > tally->cap;
    tally->cpu_seconds += call->cpu_seconds / tally->mazes;
    measurement->peak_memory = fmax(measurement->peak_memory, (double)call->scratch_bytes);
    measurement->work.expanded += (double)result->expanded / tally->mazes;
    measurement->work.queued += (double)result->queued / tally->mazes;
    measurement->work.steps += (double)result->steps / tally->mazes;
    if (result->step_name)
        name_steps(&measurement->work, result->step_name);
    code_paths_add(&measurement->paths, result->path);
    if (call->solver->flags & SOLVER_INEXACT)
        add_route_ratio(tally, call);
    hash_answer(&measurement->hashes, call);
    return !tally->is_capped;
}

void tally_trial(struct trial *trial, struct tally *tally, double cap)
{
    const struct batch *batch = trial->batch;
    *tally = (struct tally){.cap = cap, .mazes = (double)batch->count};
    trial->observer = (struct observer){.see = add_call, .context = tally, .is_for_timing = true};
    trial->observer.skips_variants = batch_cells(batch) > MOST_CELLS_WITH_VARIANTS * batch->count;
}

void drop_failed_solver(struct point_run *run, size_t who, const struct fault *fault)
{
    /* No sound method needs a second for a maze of this size, unless its costs are wide. */
    enum { SMALL_CELLS = 10000 };
    double cap = run->point->cap;
    const struct maze *maze = &run->batch.maze[fault->count - 1];
    bool is_hang =
        (cap == 0 || cap >= 1) && maze_cells(maze) <= SMALL_CELLS && wide_cost_total(maze) == 0;
    drop_competitor(run, who, fault->verdict != VERDICT_TIMEOUT || is_hang ? fault : NULL);
}

/* In memory shared with the jobs and their workers. */
struct verification {
    const struct point_run *run;
    atomic_size_t taken;
    struct tally tally[MOST_COMPETITORS];
    struct fault fault[MOST_COMPETITORS];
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
        struct trial trial = {&run->subjects->subject[who], &run->batch, run->expected,
                              .wall_limit = WALL_OVER_CAP * run->point->cap};
        tally_trial(&trial, &shared->tally[who], run->point->cap);
        shared->fault[who] = trial_once(trial).fault;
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
    jobs_start(&others, MIN(cores, MOST_JOBS) - 1, take_solvers, shared);
    take_solvers(shared);
    if (!jobs_wait(&others))
        die("a process that was verifying solvers ended early");
}

void verify_solvers(struct point_run *run)
{
    struct verification *shared = shared_alloc(sizeof *shared);
    shared->run = run;
    run_jobs(shared);
    for (size_t who = 0; who < run->subjects->count; who++) {
        const struct tally *tally = &shared->tally[who];
        if (!is_due(run, who))
            continue;
        run->point->of[who] = tally->measurement;
        run->pace[who].seconds = tally->cpu_seconds * tally->mazes;
        if (shared->fault[who].verdict)
            drop_failed_solver(run, who, &shared->fault[who]);
        else if (tally->is_capped)
            drop_competitor(run, who, NULL);
    }
    shared_free(shared, sizeof *shared);
}
