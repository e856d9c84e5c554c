/* A solver's trial, which is run and judged inside a worker. */
#include "judge/trial/trial.h"
#include "maze/write/writer.h"
#include "run/run.h"

/* The ways in which a solver is called on each maze. The first is the usual one. */
static const struct variant {
    bool time_only, no_vectors, no_avx512, counts_steps;
    const char *words; /* for a fault that shows only in this one */
} variants[] = {
    {0},
    {.time_only = true, .words = "with time_only set"},
    {.no_vectors = true, .words = "with no_vectors set"},
    {.time_only = true, .no_vectors = true, .words = "with time_only and no_vectors set"},
    {.no_avx512 = true, .words = "with no_avx512 set"},
    {.time_only = true, .counts_steps = true, .words = "with time_only and counts_steps set"},
};

/* It is in memory that the worker shares with its parent. */
struct solver_job {
    const struct trial *trial;
    double time_factor; /* the trial's, with any more that is allowed by the clock */
    int output, trail;  /* files for evidence, or -1 */
    /* What the worker leaves for its parent. */
    struct fault fault; /* the first */
    double cpu_seconds; /* of the usual calls */
    double wall_limit;  /* of the latest step */
    const char *when;   /* what that step is, unless it is the usual call */
    size_t scratch_peak;
    /* In the worker. */
    struct worker *worker;
    const struct solver *solver;
    struct scratch scratch;
    struct preparation preparation;
    struct buffer costs;
    double seconds_for_costs; /* of this maze: a sound method may take a step for each second */
    off_t answer_at;          /* where the current maze's answer starts in `output` */
};

/* A trial's own limit is for the usual call. The portable path may well be slower. */
static double wall_limit_for(const struct solver_job *job, const struct maze *maze, size_t variant)
{
    double own = job->trial->wall_limit,
           usual = 1 + 2e-6 * maze_cells(maze) + job->seconds_for_costs;
    double seconds = variant == 0 && own > 0 ? own : fmax(own, usual);
    return seconds * job->time_factor;
}

static void begin_step(struct solver_job *job, size_t index, const char *when, double seconds)
{
    job->when = when;
    job->wall_limit = seconds;
    worker_begin(job->worker, index, seconds);
}

static void say_when(struct fault *fault, const char *when)
{
    if (when)
        fault_reword(fault, "%s, %s", when, fault->message);
}

/* Each maze leaves one answer: the usual one, unless another is the wrong one. */
static void leave_evidence(struct solver_job *job, const struct maze *maze,
                           const struct solver_call *call, bool is_wrong)
{
    /* A worker's files are capped, against a solver that prints without end. */
    enum { MOST_MOVES = 200000, MOST_OUTPUT = 64 << 20, MOST_FIELD_CELLS = 1 << 20 };
    struct route route = call->route;
    route.move_count = MIN(route.move_count, MOST_MOVES);
    if (job->answer_at > MOST_OUTPUT || ftruncate(job->output, job->answer_at) != 0 ||
        (route.field && maze_cells(maze) > MOST_FIELD_CELLS))
        return;
    lseek(job->output, 0, SEEK_END);
    struct writer writer = {.answers = call->maze};
    if (call->problem->time_only)
        write_solved_time(&writer, maze, route);
    else
        write_solved(&writer, maze, route);
    write_descriptor(job->output, writer.text.data, writer.text.length, "a temporary file");
    if (is_wrong && !call->problem->time_only && route.move_count > 0) {
        write_descriptor(job->trail, &(uint8_t){(uint8_t)route.which_start}, 1, "a temporary file");
        write_descriptor(job->trail, route.moves, route.move_count, "a temporary file");
    }
    buffer_free(&writer.text);
}

static struct solver_result call_solver(struct solver_job *job, struct solver_call *call,
                                        size_t variant)
{
    const struct maze *maze = &job->trial->batch->maze[call->maze];
    begin_step(job, call->maze, variants[variant].words, wall_limit_for(job, maze, variant));
    double began = variant == 0 ? cpu_now() : 0;
    struct solver_result result = solve_with(job->solver, call->problem, &job->scratch);
    call->cpu_seconds = variant == 0 ? cpu_now() - began : 0;
    call->scratch_bytes = job->scratch.peak;
    job->cpu_seconds += call->cpu_seconds;
    job->scratch_peak = job->scratch.most_needed;
    /* A wild write can hang the harness's own work too. */
    worker_begin(job->worker, call->maze, 5 * wall_limit_for(job, maze, 1));
    return result;
}

/* Returns whether it is the run's first. */
static bool report_fault(struct solver_job *job, struct fault fault, size_t index, size_t variant)
{
    if (job->fault.verdict)
        return false;
    say_when(&fault, variants[variant].words);
    fault.first = 0;
    fault.count = (uint32_t)index + 1;
    job->fault = fault;
    return true;
}

static bool is_called_with(const struct solver_job *job, const struct maze *maze,
                           const struct variant *variant, bool has_uncounted_steps)
{
    if (variant == variants || variant->counts_steps)
        return variant == variants || (job->trial->observer.is_for_timing && has_uncounted_steps);
    bool has_two_paths = (job->solver->flags & SOLVER_VECTORS) && !vectors_are_off();
    if (variant->no_avx512)
        return !job->trial->observer.skips_variants && has_two_paths && needs_of(maze) &&
               !avx512_is_off();
    return !job->trial->observer.skips_variants && (has_two_paths || !variant->no_vectors);
}

/* A trial's own limit does not hold for preparing. */
static struct solver_problem prepared_problem(struct solver_job *job, size_t index)
{
    struct solver_problem problem = problem_for(&job->trial->batch->maze[index], &job->costs);
    if (!job->solver->prepare)
        return problem;
    begin_step(job, index, "in prepare", seconds_to_prepare(&problem) * job->time_factor);
    prepare_query(job->solver, &problem, &job->preparation);
    job->when = NULL;
    return problem;
}

/* Whether the first call on a maze takes far longer than the same call again. */
static bool is_slow_at_first(struct solver_job *job, const struct solver_problem *problem,
                             double seconds[2])
{
    const double least = 1e-3, times_as_long = 4, before = job->cpu_seconds;
    struct solver_call call = {.problem = problem};
    for (size_t i = 0; i < 2 && (i == 0 || seconds[0] > least); i++) {
        call_solver(job, &call, 0);
        seconds[i] = call.cpu_seconds;
    }
    job->cpu_seconds = before;
    return seconds[0] > least && seconds[0] > times_as_long * seconds[1];
}

/* Whether the solver is slow again on a maze that differs in one cell, or still finds its route
 * once that has been walled up. One that only starts slowly, or met a disturbance, does neither. */
static bool shows_memory(struct solver_job *job, const struct maze *maze)
{
    AUTO_MAZE other = maze_clone(maze);
    AUTO_BUFFER costs = {0};
    const uint32_t start = maze->query.start, goal = maze->query.goal,
                   changed = maze_cells(maze) / 3;
    if (changed != start && changed != goal)
        maze_set_usual(&other, changed, is_wall(maze, changed) ? COST_FREE : COST_WALL);
    struct solver_problem problem = problem_for(&other, &costs);
    if (is_slow_at_first(job, &problem, (double[2]){0, 0}))
        return true;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (cell != start && cell != goal)
            maze_set_usual(&other, cell, COST_WALL);
    problem = problem_for(&other, &costs);
    struct solver_result result = solve_with(job->solver, &problem, &job->scratch);
    return result.status == SOLVER_FOUND && result.move_count > 1;
}

/* A solver that remembers a maze would be timed by how often the maze changes. */
static bool keeps_nothing(struct solver_job *job)
{
    const struct solver_problem problem = problem_for(job->trial->batch->maze, &job->costs);
    double seconds[2] = {0, 0};
    if (!is_slow_at_first(job, &problem, seconds) || !shows_memory(job, job->trial->batch->maze))
        return true;
    struct fault fault = {0};
    fault_set(&fault, VERDICT_KEEPS_STATE, "hidden preparation",
              "its first call on a maze took %s, and the same call again %s, so no single time is "
              "true; do that work in .prepare, which is timed apart",
              time_words(seconds[0]).text, time_words(seconds[1]).text);
    return !report_fault(job, fault, 0, 0);
}

/* Nothing more can be judged once these have changed, or drawn from them. */
static bool leaves_input_alone(struct solver_job *job, const struct solver_problem *problem,
                               const uint64_t hash[2], struct fault *fault)
{
    const struct buffer costs = costs_in(problem);
    if (XXH3_64bits(costs.data, costs.length) != hash[0])
        return wrong_answer(fault, "input changed", "it wrote to the maze, which is read-only");
    return hash_of_preparation(&job->preparation) == hash[1] ||
           wrong_answer(fault, "preparation changed",
                        "it wrote to what it had prepared, which a query may only read");
}

/* The one place where a solver is run on a maze and judged: with and without the route, with and
 * without vectors, and never writing to the maze. Returns whether the run goes on. */
static bool judge_solver_on(struct solver_job *job, size_t index)
{
    const struct observer *observer = &job->trial->observer;
    const struct maze *maze = &job->trial->batch->maze[index];
    if (!is_given(job->solver->flags, maze))
        return true;
    job->seconds_for_costs = 2e-8 * (double)wide_cost_total(maze);
    const struct subject *subject = job->trial->subject;
    if (index == 0 && observer->is_for_timing && !subject->solver && !subject->prepares &&
        !keeps_nothing(job))
        return false;
    const struct buffer costs = costs_of(maze, &job->costs);
    uint64_t hash[2] = {XXH3_64bits(costs.data, costs.length)};
    const struct solver_problem usual = prepared_problem(job, index);
    hash[1] = hash_of_preparation(&job->preparation);
    const struct expectation expected = job->trial->expected[index];
    bool has_uncounted_steps = false;
    job->answer_at = job->output >= 0 ? lseek(job->output, 0, SEEK_END) : 0;
    for (size_t v = 0; v < COUNT_OF(variants); v++) {
        if (!is_called_with(job, maze, &variants[v], has_uncounted_steps))
            continue;
        struct solver_problem problem = usual;
        problem.time_only = variants[v].time_only;
        problem.no_vectors |= variants[v].no_vectors;
        problem.no_avx512 |= variants[v].no_avx512;
        problem.counts_steps = variants[v].counts_steps;
        struct solver_call call = {index, job->solver, &problem, .best = expected.time};
        struct solver_result result = call_solver(job, &call, v);
        struct fault fault = {0};
        call.result = &result;
        has_uncounted_steps |= v == 0 && result.step_name && result.steps == 0;
        if (!leaves_input_alone(job, &usual, hash, &fault)) {
            report_fault(job, fault, index, v);
            return false;
        }
        bool is_wrong = !judge_result(maze, expected, job->solver, variants[v].time_only, &result,
                                      job->scratch.field, &fault) &&
                        report_fault(job, fault, index, v);
        /* Whatever the first fault was, the evidence must not be read from wild memory. */
        judge_move_count(maze, &result, &fault);
        call.route = route_of(&result, job->scratch.field, maze);
        if (job->output >= 0 && (v == 0 || is_wrong))
            leave_evidence(job, maze, &call, is_wrong);
        bool is_seen = observer->see && !variants[v].no_vectors && !variants[v].no_avx512;
        if ((is_seen && !observer->see(observer->context, &call)) ||
            (is_wrong && !observer->sees_past_faults))
            return false;
    }
    return true;
}

static void judge_solver(struct worker *worker, void *context)
{
    struct solver_job *job = context;
    job->worker = worker;
    begin_step(job, 0, "as it was loaded", wall_limit_for(job, job->trial->batch->maze, 1));
    job->solver = job->trial->subject->kind->load(job->trial->subject);
    job->when = NULL;
    job->preparation.scratch = scratch_create(SCRATCH_CHECKED);
    job->scratch = scratch_create(SCRATCH_CHECKED);
    for (size_t i = 0; i < job->trial->batch->count && judge_solver_on(job, i);)
        i++;
    scratch_destroy(&job->scratch);
    preparation_free(&job->preparation);
}

/* The file holds the index of the start, and then the moves. */
static void read_trail(struct trail *trail, const struct maze *maze, int file)
{
    AUTO_BUFFER text = {0};
    read_descriptor(file, &text);
    const uint8_t *bytes = (const uint8_t *)text.data;
    if (text.length > 0)
        *trail = trail_of(maze, (struct route){.moves = bytes + 1,
                                               .move_count = (uint32_t)text.length - 1,
                                               .which_start = bytes[0] % start_count(maze)});
}

struct trial_result try_solver(const struct trial *trial, double wall_factor)
{
    struct evidence *evidence = trial->evidence;
    int output = evidence ? memory_file(NULL, 0) : -1, trail = evidence ? memory_file(NULL, 0) : -1;
    struct solver_job *job = shared_alloc(sizeof *job);
    *job = (struct solver_job){trial, trial->time_factor * wall_factor, output, .trail = trail};
    size_t step = 0;
    AUTO_OUTCOME outcome = worker_run(judge_solver, job, &step);
    struct fault fault = job->fault;
    if (!fault.verdict) {
        fault.count = (uint32_t)step + 1;
        if (!judge_exit(&outcome, &(struct limits){.wall = job->wall_limit}, &fault))
            say_when(&fault, job->when);
    }
    if (outcome.ended.how != ENDED_WALL)
        outcome.ended.cpu = job->cpu_seconds;
    outcome.ended.peak_memory = job->scratch_peak;
    fault.names_maze = true;
    if (evidence) {
        buffer_add(&evidence->errors, outcome.errors.data, outcome.errors.length);
        read_descriptor(output, &evidence->output);
        read_trail(&evidence->trail, &trial->batch->maze[fault.count - 1], trail);
        close(output);
        close(trail);
    }
    shared_free(job, sizeof *job);
    return (struct trial_result){fault, .ended = outcome.ended};
}
