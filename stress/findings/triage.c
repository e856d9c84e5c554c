#include "stress/findings/triage.h"

#include "core/files.h"
#include "core/text.h"
#include "judge/leak.h"
#include "run/child.h"
#include "stress/findings/shrink.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void sightings_add(struct sightings *sightings, size_t subject, struct fault fault, uint64_t order,
                   const struct batch *batch)
{
    struct batch part = batch_slice(batch, fault.first, fault.count);
    fault.first = 0;
    APPEND(sightings->sighting, sightings->count,
           (struct sighting){subject, fault, order, batch_clone(&part), false});
}

void sightings_free(struct sightings *sightings)
{
    for (size_t i = 0; i < sightings->count; i++)
        batch_free(&sightings->sighting[i].batch);
    free(sightings->sighting);
    *sightings = (struct sightings){0};
}

void sight_faults(struct sightings *sightings, const struct subjects *subjects,
                  const struct batch *batch, uint64_t order, bool for_leaks)
{
    bool hit_limit = false;
    for (size_t i = 0; i < subjects->count; i++) {
        const struct subject *subject = &subjects->subject[i];
        if (subject->is_sanitized && hit_limit)
            continue;
        struct fault fault = trial_run(&(struct trial){.subject = subject, .batch = batch});
        if (!fault.verdict && for_leaks)
            fault = leak_probe(subject, &batch->maze[0]);
        hit_limit = verdict_is_limit(fault.verdict);
        if (fault.verdict && !(subject->is_sanitized && hit_limit))
            sightings_add(sightings, i, fault, order, batch);
    }
}

static void sight_saved(struct sightings *sightings, const struct triage *triage,
                        const struct finding *saved, const struct batch *batch)
{
    size_t first = sightings->count;
    sight_faults(sightings, triage->subjects, batch, 0, saved->fault.verdict == VERDICT_LEAK);
    for (size_t i = first; i < sightings->count; i++) {
        struct sighting *sighting = &sightings->sighting[i];
        sighting->is_shrunk =
            same_fault(&sighting->fault, &saved->fault) &&
            strcmp(triage->subjects->subject[sighting->subject].name, saved->solver) == 0;
    }
}

size_t sight_saved_faults(struct sightings *sightings, const struct triage *triage)
{
    struct names names = list_folder(triage->out);
    size_t tried = 0;
    for (size_t i = 0; i < names.count && !interrupted(); i++) {
        char *folder = xformat("%s/%s", triage->out, names.name[i]);
        struct finding saved;
        struct batch batch;
        struct error error;
        if (!exists_in(folder, "finding.json")) {
            /* Something else of the user's. */
        } else if (!finding_load(folder, &saved, &batch, &error)) {
            note("skipping a saved finding: %s", error.text);
        } else {
            bool is_allowed = scope_allows(triage->scope, &batch);
            if (is_allowed)
                sight_saved(sightings, triage, &saved, &batch);
            tried += is_allowed;
            finding_free(&saved);
            batch_free(&batch);
        }
        free(folder);
    }
    names_free(&names);
    return tried;
}

static void set_cause(struct finding *finding, const struct fault *fault)
{
    snprintf(finding->cause, sizeof finding->cause, "%s: %s", verdict_name(fault->verdict),
             fault->kind);
}

/* Returns the earliest sighting in which the subject's sanitized twin made a report, or NULL. */
static const struct sighting *sanitizer_sighting(const struct triage *triage,
                                                 const struct sightings *sightings, size_t subject)
{
    size_t twin = subject + 1;
    if (twin == triage->subjects->count || !triage->subjects->subject[twin].is_sanitized)
        return NULL;
    for (size_t i = 0; i < sightings->count; i++)
        if (sightings->sighting[i].subject == twin &&
            sightings->sighting[i].fault.verdict == VERDICT_SANITIZER)
            return &sightings->sighting[i];
    return NULL;
}

/* One wild write shows as a crash, as garbage and as a report, so a sanitizer's report on the same
 * input is taken as the cause. Undefined behaviour on the very smallest mazes happens on every
 * input, though, and must not hide a wrong answer. */
static struct finding finding_for(const struct triage *triage, const struct sightings *sightings,
                                  const struct sighting *sighting)
{
    enum { TINY = 40 };
    const struct subject *subject = &triage->subjects->subject[sighting->subject];
    struct finding finding = {
        .solver = xstrdup(subject->name), .fault = sighting->fault, .order = sighting->order};
    set_cause(&finding, &sighting->fault);
    const struct sighting *report = sanitizer_sighting(triage, sightings, sighting->subject);
    if (report &&
        (batch_cells(&report->batch) > TINY || sighting->fault.verdict == VERDICT_CRASH)) {
        struct fault fault =
            trial_once(&(struct trial){.subject = subject + 1, .batch = &sighting->batch});
        if (fault.verdict == VERDICT_SANITIZER)
            set_cause(&finding, &fault);
    }
    return finding;
}

static bool is_covered(const struct findings *all, const struct finding *finding)
{
    for (size_t i = 0; i < all->count; i++)
        if (&all->finding[i] != finding && all->finding[i].solver &&
            finding_covers(&all->finding[i], finding))
            return true;
    return false;
}

/* A crash says little. The sanitized build, on the same input, says where. */
static void add_sanitizer_report(const struct subject *twin, const struct batch *batch,
                                 struct finding *finding, struct evidence *evidence)
{
    struct evidence more = {0};
    struct fault fault =
        trial_once(&(struct trial){.subject = twin, .batch = batch, .evidence = &more});
    if (fault.verdict == VERDICT_SANITIZER) {
        struct fault bare = finding->fault;
        fault_set(&finding->fault, bare.verdict, bare.kind, "%.150s; with sanitizers: %.220s",
                  bare.message, fault.message);
        buffer_add(&evidence->errors, more.errors.data, more.errors.length);
    }
    evidence_free(&more);
}

static char *replay_command(const struct triage *triage, const struct subject *subject)
{
    struct buffer command = {0};
    add_shell_word(&command, triage->program);
    buffer_puts(&command, " fuzz ");
    add_subject_arguments(&command, subject);
    buffer_printf(&command, "%s --replay", subject->solver ? "" : triage->flags);
    return buffer_text(&command);
}

static void shrink_sighting(const struct triage *triage, struct sighting *sighting,
                            struct finding *finding, struct evidence *evidence)
{
    const struct subject *subject = &triage->subjects->subject[sighting->subject];
    struct shrink_job job = {subject, triage->scope,
                             sighting->is_shrunk ? 0 : triage->shrink_seconds,
                             triage->may_start_afresh};
    if (!shrink(&job, &sighting->batch, &finding->fault, evidence) && !interrupted()) {
        struct fault bare = finding->fault;
        fault_set(&finding->fault, bare.verdict, bare.kind,
                  "%.300s (it does not fail every time, so the input is not shrunk)", bare.message);
    } else if (sighting->batch.count > 1 && !verdict_is_limit(finding->fault.verdict) &&
               strncmp(finding->cause, "sanitizer", strlen("sanitizer")) != 0) {
        /* What one maze leaves behind can spoil the next in any number of ways. */
        snprintf(finding->cause, sizeof finding->cause, "state kept between mazes");
    }
    if (finding->fault.verdict != VERDICT_SANITIZER &&
        strncmp(finding->cause, "sanitizer", strlen("sanitizer")) == 0)
        add_sanitizer_report(subject + 1, &sighting->batch, finding, evidence);
    finding->command = replay_command(triage, subject);
}

static int by_order(const void *left, const void *right)
{
    const struct sighting *a = left, *b = right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    if (a->is_shrunk != b->is_shrunk)
        return a->is_shrunk ? -1 : 1;
    return (a->subject > b->subject) - (a->subject < b->subject);
}

struct findings triage_sightings(const struct triage *triage, struct sightings *sightings)
{
    struct findings all = {0}, kept = {0};
    if (sightings->count > 1)
        qsort(sightings->sighting, sightings->count, sizeof *sightings->sighting, by_order);
    for (size_t i = 0; i < sightings->count; i++)
        APPEND(all.finding, all.count, finding_for(triage, sightings, &sightings->sighting[i]));
    struct evidence *evidence = xcalloc(all.count, sizeof *evidence);
    for (size_t i = 0; i < all.count; i++)
        if (!is_covered(&all, &all.finding[i]))
            shrink_sighting(triage, &sightings->sighting[i], &all.finding[i], &evidence[i]);
    /* Shrinking can show that two faults are one, so this looks again. */
    for (size_t i = 0; i < all.count; i++)
        if (!all.finding[i].command)
            finding_free(&all.finding[i]);
    for (size_t i = 0; i < all.count; i++) {
        const struct sighting *sighting = &sightings->sighting[i];
        if (all.finding[i].solver && !is_covered(&all, &all.finding[i]))
            finding_save(&all.finding[i], triage->out,
                         &triage->subjects->subject[sighting->subject], &sighting->batch,
                         &evidence[i]);
        evidence_free(&evidence[i]);
    }
    for (size_t i = 0; i < all.count; i++) {
        if (all.finding[i].folder) {
            APPEND(kept.finding, kept.count, all.finding[i]);
            all.finding[i] = (struct finding){0};
        }
    }
    free(evidence);
    findings_free(&all);
    sightings_free(sightings);
    return kept;
}
