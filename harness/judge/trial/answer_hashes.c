#include "judge/trial/trial.h"
#include "maze/write/writer.h"

/* The writers are used in the worker, and `hashes` is shared with its parent. */
struct hasher {
    const struct batch *batch;
    struct writer times, transcripts;
    struct answer_hashes *hashes;
};

static void hash_text(struct buffer *text, void *state)
{
    XXH3_64bits_update(state, text->data, text->length);
    text->length = 0;
}

static uint64_t hash_so_far(struct writer *writer)
{
    writer_flush(writer);
    return XXH3_64bits_digest(writer->context);
}

static bool hash_call(void *context, const struct solver_call *call)
{
    struct hasher *hasher = context;
    struct answer_hashes *hashes = hasher->hashes;
    const struct maze *maze = &hasher->batch->maze[call->maze];
    bool is_canonical = (call->solver->flags & SOLVER_CANONICAL) &&
                        !(maze->problem->has_zero_costs && maze->problem->has_route) &&
                        answer_form(maze).text;
    if (!call->problem->time_only) {
        code_paths_add(&hashes->paths, call->result->path);
        if (is_canonical)
            write_answer(&hasher->transcripts, maze, call->route);
        return true;
    }
    write_solved_time(&hasher->times, maze, call->route);
    if (call->maze + 1 == hasher->batch->count) {
        hashes->times = hash_so_far(&hasher->times);
        hashes->transcripts = hash_so_far(&hasher->transcripts);
        hashes->has_times = true;
        hashes->has_transcripts = is_canonical;
    }
    return true;
}

struct answer_hashes hash_answers(const struct subject *solver, const struct batch *batch,
                                  const struct expectation *expected)
{
    struct hasher hasher = {.batch = batch,
                            .times = {.drain = hash_text, .context = hash_start()},
                            .transcripts = {.drain = hash_text, .context = hash_start()},
                            .hashes = shared_alloc(sizeof *hasher.hashes)};
    /* The limit is generous, since nothing here confirms a timeout. */
    struct observer observer = {hash_call, &hasher, .sees_past_faults = true};
    struct trial trial = {solver, batch, expected, .time_factor = 5, .observer = observer};
    struct fault fault = trial_once(trial).fault;
    struct answer_hashes hashes = *hasher.hashes;
    hashes.fault = fault;
    XXH3_freeState(hasher.times.context);
    XXH3_freeState(hasher.transcripts.context);
    shared_free(hasher.hashes, sizeof *hasher.hashes);
    return hashes;
}
