#include "cli/flags.h"
#include "maze/write/writer.h"

#include <signal.h>

static const char *solver_name = "auto";
static bool as_json;

static const struct flag flags[] = {
    {"solver", "SOLVER", "A built-in or a file (default auto)", parse_text, &solver_name, 0, 0},
    {"json", NULL,
     "Print a JSON object on a line for each maze, with its time and its route's cells",
     parse_switch, &as_json, 0, 0},
    {0},
};

static void print_text(struct buffer *text, void *context)
{
    (void)context;
    write_descriptor(STDOUT_FILENO, text->data, text->length, "standard output");
    text->length = 0;
}

static bool wants_route(const struct maze *maze)
{
    return !maze->query.rules.wants_field &&
           (as_json ? !maze->problem->is_cost_only : answer_form(maze).has_route);
}

/* Far more than fuzz allows: someone who asks for an answer will wait for it. */
static double file_seconds(uint32_t cells)
{
    return 10 + 1e-4 * cells;
}

static struct solver_result solve_maze(const struct solver *solver, const struct maze *maze,
                                       struct scratch *scratch, struct preparation *preparation,
                                       struct worker *worker, uint64_t number)
{
    AUTO_BUFFER costs = {0};
    struct solver_problem problem = problem_for(maze, &costs);
    problem.time_only = !wants_route(maze);
    if (worker)
        worker_begin(worker, number,
                     file_seconds(maze_cells(maze)) + 1e-7 * (double)wide_cost_total(maze) +
                         (solver->prepare ? seconds_to_prepare(&problem) : 0));
    prepare_query(solver, &problem, preparation);
    struct solver_result result = solve_with(solver, &problem, scratch);
    if (worker)
        worker_begin(worker, number, 0);
    if (result.status != SOLVER_FOUND && result.status != SOLVER_UNREACHABLE)
        die("the solver '%s' returned no status", solver_name);
    return result;
}

/* The status of a worker that has already reported its solver's fault. */
enum { EXIT_WRONG_ROUTE = 98 };

static struct writer writer = {.drain = print_text};

/* Whatever goes wrong with a later maze, the answers before it come out, and come out first. */
static void flush_answers(void)
{
    writer_flush(&writer);
}

/* A route that is not a walk through the maze cannot be printed. Only a user's solver is replayed,
 * since that takes time. */
static void require_printable(const struct maze *maze, struct solver_result *result, bool replays,
                              uint64_t number)
{
    struct fault fault;
    uint64_t walked = 0;
    if (result->status != SOLVER_FOUND || !wants_route(maze) ||
        (judge_move_count(maze, result, &fault) &&
         (!replays || judge_walk(maze, result, &walked, &fault))))
        return;
    flush_answers();
    note("%s: %s %s on maze %" PRIu64 ": %s", verdict_name(fault.verdict), solver_name,
         verdict_phrase(fault.verdict), number, fault.message);
    _exit(replays ? EXIT_WRONG_ROUTE : EXIT_FAULT);
}

struct job {
    const struct problem *problem;
    const struct subject *subject;
    const char *path;
};

/* `worker` is NULL for a built-in solver. */
static void answer_all(const struct solver *solver, const struct job *job, struct worker *worker)
{
    struct reader reader = open_mazes(job->problem, job->path);
    struct scratch scratch = scratch_create(SCRATCH_ARENA);
    struct preparation preparation = {.scratch = scratch_create(SCRATCH_ARENA)};
    AUTO_MAZE maze = {0};
    struct subject named = {.name = (char *)solver_name, .solver_flags = solver->flags};
    before_dying(flush_answers);
    while (next_maze(&reader, &maze)) {
        if (!is_given(solver->flags, &maze))
            require_able(&named, demands_of_batch(&(struct batch){&maze, 1}));
        struct solver_result result =
            solve_maze(solver, &maze, &scratch, &preparation, worker, reader.mazes);
        require_printable(&maze, &result, worker != NULL, reader.mazes);
        struct route route = route_of(&result, scratch.field, &maze);
        if (as_json)
            write_json_answer(&writer, &maze, route, wants_route(&maze), result.path);
        else
            write_solved(&writer, &maze, route);
        if (worker || lines_would_wait(&reader.lines))
            flush_answers();
    }
    flush_answers();
    scratch_destroy(&scratch);
    preparation_free(&preparation);
    reader_close(&reader);
}

static void answer_in_worker(struct worker *worker, void *context)
{
    const struct job *job = context;
    worker_begin(worker, 0, file_seconds(0));
    const struct solver *solver = job->subject->kind->load(job->subject);
    worker_begin(worker, 0, 0);
    answer_all(solver, job, worker);
}

/* A solver file runs in a worker, so that a crash or a hang is a verdict. */
static int answer_with_file(struct job *job)
{
    size_t number = 0;
    struct fault fault;
    AUTO_OUTCOME outcome = worker_run_in_view(answer_in_worker, job, &number);
    if (outcome.ended.how == ENDED_SIGNAL && outcome.ended.code == SIGPIPE)
        raise(SIGPIPE);
    int code = outcome.ended.how == ENDED_EXIT ? outcome.ended.code : 0;
    int status = code == EXIT_TROUBLE ? EXIT_TROUBLE : code == EXIT_WRONG_ROUTE ? EXIT_FAULT : 0;
    if (status == 0 &&
        !judge_exit(&outcome, &(struct limits){.wall = outcome.ended.wall}, &fault)) {
        AUTO char *when = number > 0 ? xformat("on maze %zu", number) : xstrdup("as it is loaded");
        note("%s: %s %s %s: %s", verdict_name(fault.verdict), job->subject->name,
             verdict_phrase(fault.verdict), when, fault.message);
        status = EXIT_FAULT;
    }
    return status;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    struct subject subject = solver_subject(solver_name, problem, &program_options.toolchain);
    struct job job = {problem, &subject, count > 0 ? arguments[0] : NULL};
    int status = 0;
    if (subject.solver)
        answer_all(subject.solver, &job, NULL);
    else
        status = answer_with_file(&job);
    subject_free(&subject);
    return status;
}

const struct command command_solve = {
    .name = "solve",
    .arguments = "[FILE]",
    .summary = "Print the quickest route through each maze",
    .details = "FILE holds the problem's mazes, a Moving AI map or scenario, or a grey PNG of "
               "costs; without it, or with -, they come from standard input. For a PNG, diagonal "
               "moves or several starts, only the cost is printed, and --json adds the route. "
               "MAZEBENCH_NO_SIMD=1 turns the vector path off.",
    .example = "mazebench solve examples/castle.in",
    .flags = {flags, answer_flags, end_flags, terrain_flags, compiler_flags},
    .most_arguments = 1,
    .run = run,
};
