/* A built-in solver's trial, which is run and judged inside a worker. */
#include "judge/trial_parts.h"

#include "core/clock.h"
#include "core/files.h"
#include "maze/draw_text.h"
#include "maze/transcript_writer.h"
#include "run/scratch.h"
#include "run/worker.h"

#include <unistd.h>

/* What a worker leaves for its parent. */
struct solver_report {
    struct fault fault;
    double seconds; /* spent solving */
};

struct solver_job {
    const struct trial *trial;
    struct solver_report *report;
    int output, moves; /* files for evidence, or -1 */
};

static double solver_allowance(const struct trial *trial, const struct maze *maze)
{
    return patience_of(trial) * (1 + 2e-6 * maze_cells(maze));
}

static void leave_evidence(const struct solver_job *job, const struct maze *maze,
                           struct route route, bool is_faulty)
{
    /* A worker's files are capped, against a solver that prints without end. */
    enum { MOST_MOVES = 200000 };
    route.move_count = route.move_count < MOST_MOVES ? route.move_count : MOST_MOVES;
    if (lseek(job->output, 0, SEEK_CUR) > 64 << 20)
        return;
    struct writer writer = {0};
    write_transcript(&writer, maze, route);
    write_descriptor(job->output, writer.text.data, writer.text.length, "a temporary file");
    if (is_faulty)
        write_descriptor(job->moves, route.moves, route.move_count, "a temporary file");
    buffer_free(&writer.text);
}

static bool check_solver_on(struct worker *worker, const struct solver_job *job, size_t index,
                            struct scratch *scratch)
{
    const struct trial *trial = job->trial;
    const struct solver *solver = trial->subject->solver;
    const struct maze *maze = &trial->batch->maze[index];
    struct solver_problem problem = problem_for(maze);
    struct fault *fault = &job->report->fault;
    worker_begin(worker, index, solver_allowance(trial, maze));
    double began = wall_now();
    struct solver_result result = solve_with(solver, &problem, scratch);
    job->report->seconds += wall_now() - began;
    bool passed = replay_result(maze, trial->expected[index], solver, &result, fault);
    if (passed && (solver->flags & SOLVER_VECTORS) && !problem.no_vectors) {
        problem.no_vectors = true;
        result = solve_with(solver, &problem, scratch);
        passed = replay_result(maze, trial->expected[index], solver, &result, fault);
    }
    if (job->output >= 0)
        leave_evidence(job, maze, route_of(&result), !passed);
    return passed;
}

static void check_solver(struct worker *worker, void *context)
{
    const struct solver_job *job = context;
    struct scratch scratch = scratch_create(SCRATCH_CHECKED);
    for (size_t i = 0; i < job->trial->batch->count; i++)
        if (!check_solver_on(worker, job, i, &scratch))
            break;
    scratch_destroy(&scratch);
}

static void trail_from_moves(struct trail *trail, const struct maze *maze, int moves_file)
{
    struct buffer moves = {0};
    read_descriptor(moves_file, &moves);
    if (moves.length > 0)
        *trail = trail_of(maze, (struct route){0, (uint8_t *)moves.data, (uint32_t)moves.length});
    buffer_free(&moves);
}

struct fault try_solver(struct trial *trial)
{
    struct evidence *evidence = trial->evidence;
    struct solver_job job = {trial, shared_alloc(sizeof *job.report),
                             evidence ? memory_file(NULL, 0) : -1,
                             evidence ? memory_file(NULL, 0) : -1};
    size_t step = 0;
    struct outcome outcome = worker_run(check_solver, &job, &step);
    struct fault fault = job.report->fault;
    const struct maze *maze = &trial->batch->maze[step];
    if (!fault.verdict)
        judge_exit_of(&outcome, &(struct limits){.wall = solver_allowance(trial, maze)}, &fault);
    fault.count = (uint32_t)step + 1;
    outcome.ended.cpu = job.report->seconds;
    keep_ending(trial, &outcome);
    if (evidence) {
        read_descriptor(job.output, &evidence->output);
        trail_from_moves(&evidence->trail, maze, job.moves);
        close(job.output);
        close(job.moves);
    }
    outcome_free(&outcome);
    shared_free(job.report, sizeof *job.report);
    return fault;
}
