#include "bench/measure/tally.h"

#include <math.h>

/* The variants are not timed. Small mazes check them at little cost, and large ones would take
 * most of the run. */
enum { MOST_CELLS_WITH_VARIANTS = 1 << 16 };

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
    return !tally->is_capped;
}

void tally_trial(struct trial *trial, struct tally *tally, double cap)
{
    const struct batch *batch = trial->batch;
    *tally = (struct tally){.cap = cap, .mazes = (double)batch->count};
    trial->observer = (struct observer){.see = add_call, .context = tally};
    trial->observer.counts_steps = true;
    trial->observer.skips_variants = batch_cells(batch) > MOST_CELLS_WITH_VARIANTS * batch->count;
}
