#include "stress/findings/triage.h"

#include "core/text.h"
#include "judge/trial/excused_exit.h"
#include "run/process/child.h"
#include "stress/findings/diagnose.h"

#include <stdlib.h>
#include <string.h>

enum stage { STAGE_WAITING, STAGE_DUPLICATE, STAGE_SAVED };

/* A sighting on its way to becoming a finding. */
struct candidate {
    enum stage stage;
    const struct subject *subject; /* the build that showed it */
    struct sighting sighting;
    struct finding finding;
    struct evidence evidence;
};

/* The earliest input on which the subject's sanitized build made a report, or NULL. */
static const struct batch *first_report(const struct triage_queue *queue, size_t subject)
{
    for (size_t i = 0; i < queue->count; i++) {
        const struct sighting *sighting = &queue->candidate[i].sighting;
        if (sighting->subject == subject && sighting->build == BUILD_SANITIZED &&
            sighting->fault.verdict == VERDICT_SANITIZER)
            return &sighting->batch;
    }
    return NULL;
}

/* A sanitizer's report on a tiny maze probably fires on every input. So it may explain a crash, but
 * must not hide a wrong answer. A missing return is the exception: an optimised build then runs on
 * into other code, and may do anything. A limit takes long to repeat, so it is tried only after a
 * report. */
static struct cause find_cause(const struct triage_queue *queue, const struct candidate *candidate)
{
    enum { TINY = 40 };
    const struct sighting *sighting = &candidate->sighting;
    const struct subject *sanitized = candidate->subject->sanitized;
    const struct batch *reported = first_report(queue, sighting->subject);
    if (!reported && !verdict_is_limit(sighting->fault.verdict))
        reported = &sighting->batch;
    if (!sanitized || !reported)
        return cause_of(&sighting->fault);
    struct fault fault = trial_once(&(struct trial){
        .subject = sanitized, .patience = PATIENCE_NONE, .batch = &sighting->batch});
    bool explains = fault.verdict == VERDICT_SANITIZER &&
                    (batch_cells(reported) > TINY || sighting->fault.verdict == VERDICT_CRASH ||
                     strstr(fault.message, "without returning a value"));
    return cause_of(explains ? &fault : &sighting->fault);
}

/* A crash says little. The sanitized build, on the same input, says where. */
static void add_sanitizer_report(const struct subject *sanitized, const struct batch *batch,
                                 struct finding *finding, struct evidence *evidence)
{
    struct evidence more = {0};
    struct fault fault = trial_once(&(struct trial){
        .subject = sanitized, .patience = PATIENCE_NONE, .batch = batch, .evidence = &more});
    if (fault.verdict == VERDICT_SANITIZER) {
        fault_reword(&finding->fault, "%.150s; with sanitizers: %.220s", finding->fault.message,
                     fault.message);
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

/* Returns false if the sanitized build has no report on the candidate's input. */
static bool switch_to_sanitized(struct candidate *candidate)
{
    const struct subject *sanitized = candidate->subject->sanitized;
    if (!sanitized || candidate->finding.cause.kind != CAUSE_SANITIZER)
        return false;
    struct fault fault = trial_once(&(struct trial){
        .subject = sanitized, .patience = PATIENCE_NONE, .batch = &candidate->sighting.batch});
    if (fault.verdict != VERDICT_SANITIZER)
        return false;
    candidate->subject = sanitized;
    candidate->finding.fault = fault;
    return true;
}

/* What a wild write does to a plain build depends on what lies beside it, and a solver shares its
 * heap with the harness. The sanitized build fails the same way each time. */
static bool shrink_steadily(struct candidate *candidate, const struct shrink_settings *settings)
{
    struct batch *batch = &candidate->sighting.batch;
    struct fault *fault = &candidate->finding.fault;
    if (is_solver(candidate->subject))
        switch_to_sanitized(candidate);
    return shrink(candidate->subject, settings, batch, fault, &candidate->evidence) ||
           (switch_to_sanitized(candidate) &&
            shrink(candidate->subject, settings, batch, fault, &candidate->evidence));
}

static void shrink_candidate(const struct triage *triage, struct candidate *candidate)
{
    struct batch *batch = &candidate->sighting.batch;
    struct finding *finding = &candidate->finding;
    struct shrink_settings settings = triage->shrink;
    settings.seconds = candidate->sighting.is_shrunk ? 0 : settings.seconds;
    settings.excuses_exit = candidate->sighting.is_behind_exit;
    if (!is_unsteady(&finding->fault) && shrink_steadily(candidate, &settings)) {
        diagnose(finding, &(struct trial){.subject = candidate->subject,
                                          .batch = batch,
                                          .excuses_exit = settings.excuses_exit &&
                                                          is_bad_output(&finding->fault),
                                          .evidence = &candidate->evidence});
    } else if (!interrupted()) {
        mark_unsteady(&finding->fault);
        fault_reword(&finding->fault, "%s, so the input is not shrunk", finding->fault.message);
    }
    if (finding->cause.kind == CAUSE_SANITIZER && finding->fault.verdict != VERDICT_SANITIZER)
        add_sanitizer_report(candidate->subject->sanitized, batch, finding, &candidate->evidence);
    finding->command = replay_command(triage, candidate->subject);
}

bool supersedes(const struct finding *a, const struct finding *b)
{
    if (a->cause.kind == CAUSE_SANITIZER || a->order == b->order)
        return finding_covers(a, b);
    return a->order < b->order && (finding_covers(a, b) || finding_covers(b, a));
}

/* A finding that is saved cannot be taken back, so it stands even against a better one. */
static bool is_duplicate(const struct triage_queue *queue, const struct candidate *candidate)
{
    for (size_t i = 0; i < queue->count; i++) {
        const struct candidate *other = &queue->candidate[i];
        if (other != candidate && other->stage != STAGE_DUPLICATE &&
            (supersedes(&other->finding, &candidate->finding) ||
             (other->stage == STAGE_SAVED && supersedes(&candidate->finding, &other->finding))))
            return true;
    }
    return false;
}

/* What a sanitizer reports on small mazes often crashes on large ones, as a judge would see it. */
static bool may_yet_crash(const struct finding *finding)
{
    return finding->cause.kind == CAUSE_SANITIZER && finding->fault.verdict != VERDICT_CRASH;
}

static void settle(const struct triage_queue *queue, struct candidate *candidate)
{
    candidate->stage = STAGE_DUPLICATE;
    if (is_duplicate(queue, candidate))
        return;
    shrink_candidate(queue->triage, candidate);
    if (is_duplicate(queue, candidate))
        return;
    finding_save(&candidate->finding, queue->triage->out, candidate->subject,
                 &candidate->sighting.batch, &candidate->evidence);
    candidate->stage = STAGE_SAVED;
    if (queue->show)
        queue->show(&candidate->finding);
}

static int by_order(const void *left, const void *right)
{
    const struct sighting *a = left, *b = right;
    if (a->order != b->order)
        return a->order < b->order ? -1 : 1;
    if (a->is_shrunk != b->is_shrunk)
        return a->is_shrunk ? -1 : 1;
    if (a->subject != b->subject)
        return a->subject < b->subject ? -1 : 1;
    if (a->build != b->build)
        return a->build < b->build ? -1 : 1;
    return (a->fault.verdict > b->fault.verdict) - (a->fault.verdict < b->fault.verdict);
}

void triage_add(struct triage_queue *queue, struct sightings *sightings)
{
    size_t first = queue->count;
    if (sightings->count > 1)
        qsort(sightings->sighting, sightings->count, sizeof *sightings->sighting, by_order);
    for (size_t i = 0; i < sightings->count; i++) {
        const struct sighting *sighting = &sightings->sighting[i];
        const struct subject *subject = sighted_in(queue->triage->subjects, sighting);
        APPEND(queue->candidate, queue->count,
               (struct candidate){.subject = subject,
                                  .sighting = *sighting,
                                  .finding = {.solver = xstrdup(subject->name),
                                              .fault = sighting->fault,
                                              .order = sighting->order}});
    }
    free(sightings->sighting);
    *sightings = (struct sightings){0};
    for (size_t i = first; i < queue->count; i++)
        queue->candidate[i].finding.cause = find_cause(queue, &queue->candidate[i]);
    for (size_t i = first; i < queue->count; i++)
        if (!may_yet_crash(&queue->candidate[i].finding))
            settle(queue, &queue->candidate[i]);
}

struct findings triage_finish(struct triage_queue *queue)
{
    struct findings saved = {0};
    for (size_t i = 0; i < queue->count; i++)
        if (queue->candidate[i].stage == STAGE_WAITING)
            settle(queue, &queue->candidate[i]);
    for (size_t i = 0; i < queue->count; i++) {
        struct candidate *candidate = &queue->candidate[i];
        if (candidate->stage == STAGE_SAVED)
            APPEND(saved.finding, saved.count, candidate->finding);
        else
            finding_free(&candidate->finding);
        evidence_free(&candidate->evidence);
        batch_free(&candidate->sighting.batch);
    }
    free(queue->candidate);
    *queue = (struct triage_queue){0};
    return saved;
}

struct findings triage_sightings(const struct triage *triage, struct sightings *sightings)
{
    struct triage_queue queue = {.triage = triage};
    triage_add(&queue, sightings);
    return triage_finish(&queue);
}
