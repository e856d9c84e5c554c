#include "bench/measure/timing.h"
#include "run/run.h"

enum { HARNESS_STEP, SOLVER_STEP };

/* A maze made ready, so that the timed loop does nothing but call the solver. */
struct timed_maze {
    struct solver_problem problem;
    struct buffer costs; /* if they are a copy */
    uint64_t time;       /* the goal's, as a solver counts it, or UNREACHABLE */
};

/* The mazes of one workload, for a solver that prepares. */
struct readied {
    const struct timed_maze *maze;  /* NULL until it has prepared them */
    double prepare, prepared_bytes; /* means over the maps */
};

/* In memory shared with the worker. */
struct sampling {
    const struct sampler *sampler;
    struct failed_turn latest;

    /* In the worker. */
    struct worker *worker;
    struct scratch scratch;
    struct timed_maze **maze;     /* for each workload */
    struct readied *readied;      /* for each solver, and each workload */
    const struct solver **solver; /* loaded in its first turn */
};

static bool is_as_verified(const struct timed_maze *maze, const struct solver_result *result,
                           const struct scratch *scratch, bool is_inexact)
{
    if (maze->problem.field)
        return scratch->field[maze->problem.goal] == maze->time;
    if (result->status != SOLVER_FOUND)
        return maze->time == UNREACHABLE;
    return result->time == maze->time || result->long_time == maze->time ||
           (is_inexact && (result->time > maze->time || result->long_time > maze->time));
}

/* Each map is prepared once, and kept for as long as the worker lasts. */
static struct readied prepare_maps(struct sampling *sampling, const struct solver *solver,
                                   const struct timed_maze *plain, size_t count)
{
    struct timed_maze *maze = memcpy(xcalloc(count, sizeof *maze), plain, count * sizeof *maze);
    struct preparation *map = xcalloc(count, sizeof *map), *end = map;
    struct readied readied = {maze, 0, 0};
    for (size_t i = 0; i < count; i++) {
        struct preparation *own = map;
        worker_begin(sampling->worker, SOLVER_STEP, 2 * seconds_to_prepare(&maze[i].problem));
        while (own != end && !is_prepared_for(own, &maze[i].problem))
            own++;
        if (own == end)
            end++->scratch = scratch_create(SCRATCH_ARENA);
        prepare_query(solver, &maze[i].problem, own);
    }
    for (const struct preparation *own = map; own != end; own++) {
        readied.prepare += fmax(own->seconds, 1e-9) / (double)(end - map);
        readied.prepared_bytes += (double)own->bytes / (double)(end - map);
    }
    return readied; // NOLINT(clang-analyzer-unix.Malloc)
}

static struct sample time_solver(struct sampling *sampling, struct turn turn)
{
    const struct subject *subject = sampling->sampler->subject[turn.who];
    struct readied *readied =
        &sampling->readied[turn.who * sampling->sampler->workload_count + turn.workload];
    size_t count = sampling->sampler->workload[turn.workload].batch->count, wrong = count;
    worker_begin(sampling->worker, SOLVER_STEP, turn.seconds_allowed);
    if (!sampling->solver[turn.who])
        sampling->solver[turn.who] = subject->kind->load(subject);
    const struct solver *solver = sampling->solver[turn.who];
    if (solver->prepare && !readied->maze) {
        *readied = prepare_maps(sampling, solver, sampling->maze[turn.workload], count);
        worker_begin(sampling->worker, SOLVER_STEP, turn.seconds_allowed);
    }
    const struct timed_maze *maze = readied->maze ? readied->maze : sampling->maze[turn.workload];
    double cpu = cpu_now(), real = wall_now();
    for (uint64_t call = 0, i = turn.first; call < turn.calls; call++) {
        struct solver_result result = solve_with(solver, &maze[i].problem, &sampling->scratch);
        if (!is_as_verified(&maze[i], &result, &sampling->scratch, solver->flags & SOLVER_INEXACT))
            wrong = i;
        i = i + 1 < count ? i + 1 : 0;
    }
    real = wall_now() - real;
    cpu = cpu_now() - cpu;
    worker_begin(sampling->worker, HARNESS_STEP, 0);
    if (wrong < count) {
        sampling->latest.fault.count = (uint32_t)wrong + 1;
        fault_set(&sampling->latest.fault, VERDICT_WRONG_ANSWER, "unsteady",
                  "its answer was right at first, and changed when it was asked again");
    }
    return (struct sample){.real = fmax(real, 1e-9) / (double)turn.calls,
                           .cpu = fmax(cpu, 1e-9) / (double)turn.calls,
                           .iterations = turn.calls,
                           .prepare = readied->prepare,
                           .prepared_bytes = readied->prepared_bytes};
}

/* Every timed run is a trial, so every answer is judged. */
static struct sample time_program(struct sampling *sampling, struct turn turn)
{
    const struct subject *subject = sampling->sampler->subject[turn.who];
    struct workload workload = sampling->sampler->workload[turn.workload];
    struct trial trial = {subject, workload.batch, workload.expected,
                          .cpu_limit = subject->limits.cpu + turn.seconds_allowed,
                          .wall_limit = subject->limits.wall + turn.seconds_allowed};
    struct trial_result run = trial_once(trial);
    sampling->latest.fault = run.fault;
    if (run.fault.verdict)
        require_spare_processes();
    return (struct sample){.cpu = fmax(run.ended.cpu, 1e-6) / (double)workload.batch->count};
}

struct sample take_turn(struct sampling *sampling, struct turn turn)
{
    if (sampling->latest.fault.verdict)
        return (struct sample){.real = 1, .cpu = 1, .iterations = turn.calls};
    sampling->latest = (struct failed_turn){turn, {.count = (uint32_t)turn.first + 1}};
    return sampling->worker ? time_solver(sampling, turn) : time_program(sampling, turn);
}

static struct timed_maze *ready_mazes(struct workload workload, struct scratch *scratch)
{
    struct timed_maze *ready = xcalloc(workload.batch->count, sizeof *ready);
    for (size_t i = 0; i < workload.batch->count; i++) {
        const struct maze *maze = &workload.batch->maze[i];
        uint64_t time = workload.expected[i].time;
        scratch_reserve_field(scratch, maze->query.rules.wants_field ? maze_cells(maze) : 0);
        ready[i].problem = problem_for(maze, &ready[i].costs);
        ready[i].time = time == UNREACHABLE ? time : time - solver_time_shift(maze);
    }
    return ready;
}

/* The worker ends straight after this, so nothing is freed. */
static void run_in_worker(struct worker *worker, void *context)
{
    struct sampling *sampling = context;
    const struct sampler *sampler = sampling->sampler;
    worker_begin(worker, HARNESS_STEP, 0);
    sampling->worker = worker;
    sampling->scratch = scratch_create(SCRATCH_ARENA);
    sampling->solver = xcalloc(sampler->subject_count, sizeof(struct solver *));
    sampling->readied =
        xcalloc(sampler->subject_count * sampler->workload_count, sizeof *sampling->readied);
    sampling->maze = xcalloc(sampler->workload_count, sizeof(struct timed_maze *));
    for (size_t i = 0; i < sampler->workload_count; i++)
        sampling->maze[i] = ready_mazes(sampler->workload[i], &sampling->scratch);
    sampling->scratch.most_needed = sampler->memory;
    scratch_warm(&sampling->scratch);
    sampler->schedule(sampling, sampler->context);
}

/* A worker that ends badly is the fault of the solver that was running. */
static void run_and_blame(struct sampling *sampling)
{
    size_t step = HARNESS_STEP;
    AUTO_OUTCOME outcome = worker_run(run_in_worker, sampling, &step);
    struct failed_turn *latest = &sampling->latest;
    struct limits limits = {.wall = latest->turn.seconds_allowed};
    if (!interrupted() && !latest->fault.verdict &&
        !judge_exit(&outcome, &limits, &latest->fault) && step == HARNESS_STEP)
        die("the process that times the solvers failed: %s", latest->fault.message);
}

struct failed_turn run_schedule(const struct sampler *sampler)
{
    struct sampling *sampling = shared_alloc(sizeof *sampling);
    sampling->sampler = sampler;
    if (is_solver(sampler->subject[0]))
        run_and_blame(sampling);
    else
        sampler->schedule(sampling, sampler->context);
    struct failed_turn failed = sampling->latest;
    shared_free(sampling, sizeof *sampling);
    return failed;
}
