#include "cli/maze_flags.h"
#include "maze/transcript_writer.h"
#include "run/registry.h"
#include "run/scratch.h"

static const char *solver_name = "sweep";
static bool cost_only;

static const struct flag flags[] = {
    {"solver", "NAME", "The solver to use (default sweep)", parse_text, &solver_name, 0, 0},
    {"cost-only", NULL, "Print one time a line, -1 for unreachable", parse_switch, &cost_only, 0,
     0},
    {0},
};

static void print_text(struct buffer *text, void *context)
{
    (void)context;
    print_buffer(text);
}

static void answer(struct writer *out, const struct solver *solver, const struct maze *maze,
                   struct scratch *scratch)
{
    struct solver_problem problem = problem_for(maze);
    problem.time_only = cost_only;
    struct solver_result result = solve_with(solver, &problem, scratch);
    if (result.status != SOLVER_FOUND && result.status != SOLVER_UNREACHABLE)
        die("the solver '%s' returned no status", solver->name);
    if (cost_only)
        write_time(out, route_of(&result).time);
    else
        write_transcript(out, maze, route_of(&result));
}

static struct writer writer = {.drain = print_text};

/* Whatever goes wrong with a later maze, the answers before it come out, and come out first. */
static void flush_answers(void)
{
    writer_flush(&writer);
}

static int run(char **arguments, size_t count)
{
    const struct solver *solver = solver_named(solver_name);
    struct reader reader = open_mazes(count > 0 ? arguments[0] : NULL);
    struct scratch scratch = scratch_create(SCRATCH_ARENA);
    struct maze maze = {0};
    before_dying(flush_answers);
    while (next_maze(&reader, &maze)) {
        answer(&writer, solver, &maze, &scratch);
        if (lines_would_wait(&reader.lines))
            flush_answers();
    }
    flush_answers();
    maze_free(&maze);
    scratch_destroy(&scratch);
    reader_close(&reader);
    return 0;
}

const struct command command_solve = {
    .name = "solve",
    .arguments = "[FILE]",
    .summary = "Print the quickest route through each maze",
    .details =
        "FILE holds HDU 1026 mazes or a Moving AI map; without it, or with -, they come from "
        "standard input. MAZEBENCH_NO_SIMD=1 turns the vector path off.",
    .example = "mazebench solve examples/castle.in",
    .flags = {flags, end_flags},
    .most_arguments = 1,
    .run = run,
};
