#include "judge/answer_hashes.h"

#include "core/hash.h"
#include "judge/trial.h"
#include "maze/transcript_writer.h"
#include "run/scratch.h"
#include "run/worker.h"

#include <string.h>

struct digest_job {
    const struct solver *solver;
    const struct batch *batch;
    const struct expectation *expected;
    struct digest *digest; /* shared with the parent */
};

/* Generous, since nothing here confirms a timeout. */
static double allowance(const struct maze *maze)
{
    return 5 + 5e-6 * maze_cells(maze);
}

static void hash_text(struct buffer *text, void *state)
{
    XXH3_64bits_update(state, text->data, text->length);
    text->length = 0;
}

static uint64_t finish_hash(struct writer *writer)
{
    writer_flush(writer);
    uint64_t hash = XXH3_64bits_digest(writer->context);
    XXH3_freeState(writer->context);
    buffer_free(&writer->text);
    return hash;
}

static void note_path(struct digest *digest, const char *path)
{
    if (path)
        snprintf(digest->path, sizeof digest->path, "%s",
                 digest->path[0] && strcmp(digest->path, path) != 0 ? "mixed" : path);
}

static void solve_all(struct worker *worker, void *context)
{
    const struct digest_job *job = context;
    struct digest *digest = job->digest;
    struct writer times = {.drain = hash_text, .context = hash_start()};
    struct writer transcripts = {.drain = hash_text, .context = hash_start()};
    struct scratch scratch = scratch_create(SCRATCH_CHECKED);
    for (size_t i = 0; i < job->batch->count; i++) {
        const struct maze *maze = &job->batch->maze[i];
        struct solver_problem problem = problem_for(maze);
        worker_begin(worker, i, allowance(maze));
        struct solver_result result = solve_with(job->solver, &problem, &scratch);
        if (!digest->fault.verdict &&
            !replay_result(maze, job->expected[i], job->solver, &result, &digest->fault))
            digest->fault.count = (uint32_t)i + 1;
        write_time(&times, route_of(&result).time);
        if (job->solver->flags & SOLVER_CANONICAL)
            write_transcript(&transcripts, maze, route_of(&result));
        note_path(digest, result.path);
    }
    digest->times = finish_hash(&times);
    digest->transcripts = finish_hash(&transcripts);
    digest->is_complete = true;
    scratch_destroy(&scratch);
}

struct digest digest_solver(const struct solver *solver, const struct batch *batch,
                            const struct expectation *expected)
{
    struct digest_job job = {solver, batch, expected, shared_alloc(sizeof *job.digest)};
    size_t step = 0;
    struct outcome outcome = worker_run(solve_all, &job, &step);
    struct digest digest = *job.digest;
    struct limits limits = {.wall = step < batch->count ? allowance(&batch->maze[step]) : 0};
    if (!digest.fault.verdict && !judge_exit_of(&outcome, &limits, &digest.fault))
        digest.fault.count = (uint32_t)step + 1;
    outcome_free(&outcome);
    shared_free(job.digest, sizeof *job.digest);
    return digest;
}
