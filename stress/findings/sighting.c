#include "stress/findings/sighting.h"

#include "core/files.h"
#include "judge/exit_check.h"
#include "judge/leak.h"
#include "judge/oracle.h"
#include "run/child.h"
#include "stress/findings/finding.h"

#include <stdlib.h>
#include <string.h>

const struct subject *sighted_in(const struct subjects *subjects, const struct sighting *sighting)
{
    const struct subject *subject = &subjects->subject[sighting->subject];
    return sighting->build == BUILD_SANITIZED ? subject->sanitized : subject;
}

struct build_faults try_builds(struct trial *trial, bool for_leaks)
{
    struct build_faults faults = {.plain = trial_run(trial)};
    if (!faults.plain.verdict && !trial->gave_up && for_leaks)
        faults.plain = leak_probe(trial->subject, &trial->batch->maze[0]);
    if (!trial->subject->sanitized || trial->gave_up || verdict_is_limit(faults.plain.verdict))
        return faults;
    struct trial second = *trial;
    second.subject = trial->subject->sanitized;
    struct fault fault = trial_run(&second);
    trial->gave_up = second.gave_up;
    if (!verdict_is_limit(fault.verdict) && (faults.plain.verdict || !is_stack_overflow(&fault)))
        faults.sanitized = fault;
    return faults;
}

void sightings_add(struct sightings *sightings, struct sighting sighting, const struct batch *batch)
{
    if (runs_one_maze() && sighting.fault.count > 1) {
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
        struct build_faults faults = try_builds(
            &(struct trial){.subject = &subjects->subject[i], .batch = batch}, for_leaks);
        if (faults.plain.verdict)
            sightings_add(sightings,
                          (struct sighting){.subject = i, .fault = faults.plain, .order = order},
                          batch);
        if (faults.sanitized.verdict)
            sightings_add(sightings,
                          (struct sighting){.subject = i,
                                            .build = BUILD_SANITIZED,
                                            .fault = faults.sanitized,
                                            .order = order},
                          batch);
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

size_t sight_saved_faults(struct sightings *sightings, const struct subjects *subjects,
                          enum scope scope, const char *out)
{
    struct names names = list_folder(out);
    size_t tried = 0;
    for (size_t i = 0; i < names.count && !interrupted(); i++) {
        char *folder = xformat("%s/%s", out, names.name[i]);
        struct finding saved;
        struct batch batch;
        struct error error;
        if (!exists_in(folder, "finding.json") || is_of_another_problem(folder)) {
            /* Something else of the user's. */
        } else if (!finding_load(folder, &saved, &batch, &error)) {
            note("skipping a saved finding: %s", error.text);
        } else {
            bool is_allowed = scope_allows(scope, &batch);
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
