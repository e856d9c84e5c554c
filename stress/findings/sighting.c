#include "stress/findings/sighting.h"

#include "core/files.h"
#include "judge/oracle/oracle.h"
#include "judge/trial/excused_exit.h"
#include "judge/trial/exit_check.h"
#include "judge/trial/leak.h"
#include "run/process/child.h"
#include "stress/findings/finding.h"
#include "stress/fuzz/terrain_mazes.h"

#include <stdlib.h>
#include <string.h>

const struct subject *sighted_in(const struct subjects *subjects, const struct sighting *sighting)
{
    const struct subject *subject = &subjects->subject[sighting->subject];
    return sighting->build == BUILD_SANITIZED ? subject->sanitized : subject;
}

static void see(struct seen *seen, struct sighting sighting)
{
    if (sighting.fault.verdict)
        seen->sighting[seen->count++] = sighting;
}

/* The fault, if any, in what a program printed for these mazes before it ended badly. */
static struct fault fault_behind_exit(const struct trial *trial, size_t first, size_t count)
{
    struct batch part = batch_slice(trial->batch, first, count);
    struct fault fault = trial_once(&(struct trial){.subject = trial->subject,
                                                    .batch = &part,
                                                    .excuses_exit = true,
                                                    .patience = trial->patience});
    fault.first += (uint32_t)first;
    return is_bad_output(&fault) ? fault : (struct fault){0};
}

/* Returns whether it exceeded a limit. */
static bool try_plain_build(struct seen *seen, struct trial *trial, bool for_leaks)
{
    struct fault beside = {0};
    trial->beside_limit = &beside;
    struct fault fault = trial_run(trial);
    trial->beside_limit = NULL;
    if (!fault.verdict && !beside.verdict && !trial->gave_up && for_leaks)
        fault = leak_probe(trial->subject, &trial->batch->maze[0]);
    see(seen, (struct sighting){.fault = beside});
    see(seen, (struct sighting){.fault = fault});
    struct fault behind = {0};
    if (!is_solver(trial->subject) && is_bad_exit(&beside))
        behind = fault_behind_exit(trial, beside.first, beside.count);
    else if (!is_solver(trial->subject) && is_bad_exit(&fault))
        behind = fault_behind_exit(trial, 0, trial->batch->count);
    see(seen, (struct sighting){.fault = behind, .is_behind_exit = true});
    return verdict_is_limit(fault.verdict);
}

struct seen try_builds(struct trial *trial, bool for_leaks)
{
    struct seen seen = {0};
    if (try_plain_build(&seen, trial, for_leaks) || !trial->subject->sanitized || trial->gave_up)
        return seen;
    struct trial second = *trial;
    second.subject = trial->subject->sanitized;
    struct fault fault = trial_run(&second);
    trial->gave_up = second.gave_up;
    bool is_new =
        !verdict_is_limit(fault.verdict) && (seen.count > 0 || !is_stack_overflow(&fault));
    for (size_t i = 0; i < seen.count; i++)
        is_new &= !same_fault(&fault, &seen.sighting[i].fault);
    if (is_new)
        see(&seen, (struct sighting){.build = BUILD_SANITIZED, .fault = fault});
    return seen;
}

void sightings_add(struct sightings *sightings, struct sighting sighting, const struct batch *batch)
{
    if (runs_one_maze(batch->maze->problem) && sighting.fault.count > 1) {
        sighting.fault.first += sighting.fault.count - 1;
        sighting.fault.count = 1;
    }
    struct batch part = batch_slice(batch, sighting.fault.first, sighting.fault.count);
    sighting.fault.first = 0;
    sighting.batch = batch_clone(&part);
    for (size_t i = 0; i < part.count; i++)
        choose_nearest_start(&sighting.batch.maze[i]);
    APPEND(sightings->sighting, sightings->count, sighting);
}

void sight_faults(struct sightings *sightings, const struct subjects *subjects,
                  const struct batch *batch, uint64_t order, bool for_leaks)
{
    for (size_t i = 0; i < subjects->count; i++) {
        struct seen seen = try_builds(
            &(struct trial){.subject = &subjects->subject[i], .batch = batch}, for_leaks);
        for (struct sighting *at = seen.sighting; at < seen.sighting + seen.count; at++) {
            at->subject = i;
            at->order = order;
            sightings_add(sightings, *at, batch);
        }
    }
}

static void sight_saved(struct sightings *sightings, const struct subjects *subjects,
                        const struct finding *saved, const struct batch *batch)
{
    size_t first = sightings->count;
    sight_faults(sightings, subjects, batch, 0, saved->fault.verdict == VERDICT_LEAK);
    for (size_t i = first; i < sightings->count; i++) {
        struct sighting *sighting = &sightings->sighting[i];
        sighting->is_shrunk = same_fault(&sighting->fault, &saved->fault) &&
                              strcmp(subjects->subject[sighting->subject].name, saved->solver) == 0;
    }
}

static bool is_for_anyone(struct batch *batch, const struct subjects *subjects)
{
    bool is_taken = false;
    for (size_t i = 0; i < batch->count; i++)
        mark_if_dear(&batch->maze[i]);
    for (size_t i = 0; i < subjects->count; i++)
        is_taken |= is_given(subjects->subject[i].solver_flags, &batch->maze[batch->count - 1]);
    return is_taken;
}

size_t sight_saved_faults(struct sightings *sightings, const struct subjects *subjects,
                          const struct problem *problem, enum scope scope, const char *out)
{
    struct names names = list_folder(out);
    size_t tried = 0;
    for (size_t i = 0; i < names.count && !interrupted(); i++) {
        char *folder = xformat("%s/%s", out, names.name[i]);
        struct finding saved;
        struct batch batch;
        struct error error;
        if (!exists_in(folder, "finding.json") || is_of_another_problem(folder, problem)) {
            /* Something else of the user's. */
        } else if (!finding_load(folder, &saved, problem, &batch, &error)) {
            note("skipping a saved finding: %s", error.text);
        } else {
            bool is_allowed = scope_allows(scope, &batch) && is_for_anyone(&batch, subjects);
            if (is_allowed)
                sight_saved(sightings, subjects, &saved, &batch);
            tried += is_allowed;
            finding_free(&saved);
            batch_free(&batch);
        }
        free(folder);
    }
    names_free(&names);
    return tried;
}

void sightings_free(struct sightings *sightings)
{
    for (size_t i = 0; i < sightings->count; i++)
        batch_free(&sightings->sighting[i].batch);
    free(sightings->sighting);
    *sightings = (struct sightings){0};
}
