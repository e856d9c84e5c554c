#include "stress/findings/triage.h"

#include "core/text.h"
#include "run/child.h"

#include <stdlib.h>

enum stage { STAGE_SEEN, STAGE_DUPLICATE, STAGE_SHRUNK, STAGE_SAVED };

/* A sighting on its way to becoming a finding. */
struct candidate {
    enum stage stage;
    const struct subject *subject; /* the build that showed it */
    struct sighting *sighting;
    struct finding finding;
    struct evidence evidence;
};

struct candidates {
    struct candidate *candidate;
    size_t count;
};

/* The earliest sighting in which the subject's sanitized build made a report, or NULL. */
static const struct sighting *first_report(const struct sightings *sightings, size_t subject)
{
    for (size_t i = 0; i < sightings->count; i++)
        if (sightings->sighting[i].subject == subject &&
            sightings->sighting[i].build == BUILD_SANITIZED &&
            sightings->sighting[i].fault.verdict == VERDICT_SANITIZER)
            return &sightings->sighting[i];
    return NULL;
}

/* A sanitizer's report on a tiny maze probably fires on every input. So it may explain a crash, but
 * must not hide a wrong answer. */
static struct cause find_cause(const struct subject *subject, const struct sightings *sightings,
                               const struct sighting *sighting)
{
    enum { TINY = 40 };
    const struct sighting *report =
        subject->sanitized ? first_report(sightings, sighting->subject) : NULL;
    if (report &&
        (batch_cells(&report->batch) > TINY || sighting->fault.verdict == VERDICT_CRASH)) {
        struct fault fault =
            trial_once(&(struct trial){.subject = subject->sanitized, .batch = &sighting->batch});
        if (fault.verdict == VERDICT_SANITIZER)
            return cause_of(&fault);
    }
    return cause_of(&sighting->fault);
}

/* A crash says little. The sanitized build, on the same input, says where. */
static void add_sanitizer_report(const struct subject *sanitized, const struct batch *batch,
                                 struct finding *finding, struct evidence *evidence)
{
    struct evidence more = {0};
    struct fault fault =
        trial_once(&(struct trial){.subject = sanitized, .batch = batch, .evidence = &more});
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

/* Returns false if the sanitized build has no report on the candidate's input. */
static bool switch_to_sanitized(struct candidate *candidate)
{
    const struct subject *sanitized = candidate->subject->sanitized;
    if (!sanitized || candidate->finding.cause.kind != CAUSE_SANITIZER)
        return false;
    struct fault fault =
        trial_once(&(struct trial){.subject = sanitized, .batch = &candidate->sighting->batch});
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
    struct batch *batch = &candidate->sighting->batch;
    struct fault *fault = &candidate->finding.fault;
    if (is_solver(candidate->subject))
        switch_to_sanitized(candidate);
    return shrink(candidate->subject, settings, batch, fault, &candidate->evidence) ||
           (switch_to_sanitized(candidate) &&
            shrink(candidate->subject, settings, batch, fault, &candidate->evidence));
}

static void shrink_candidate(const struct triage *triage, struct candidate *candidate)
{
    struct batch *batch = &candidate->sighting->batch;
    struct finding *finding = &candidate->finding;
    struct shrink_settings settings = triage->shrink;
    settings.seconds = candidate->sighting->is_shrunk ? 0 : settings.seconds;
    if (!shrink_steadily(candidate, &settings) && !interrupted()) {
        struct fault bare = finding->fault;
        fault_set(&finding->fault, bare.verdict, bare.kind,
                  "%.300s (it does not fail every time, so the input is not shrunk)", bare.message);
    } else if (batch->count > 1 && !verdict_is_limit(finding->fault.verdict) &&
               finding->cause.kind != CAUSE_SANITIZER) {
        /* What one maze leaves behind can spoil the next in any number of ways. */
        finding->cause = (struct cause){.kind = CAUSE_KEPT_STATE};
    }
    if (finding->cause.kind == CAUSE_SANITIZER && finding->fault.verdict != VERDICT_SANITIZER)
        add_sanitizer_report(candidate->subject->sanitized, batch, finding, &candidate->evidence);
    finding->command = replay_command(triage, candidate->subject);
    candidate->stage = STAGE_SHRUNK;
}

/* Whether another candidate, one that has come at least as far as `stage`, makes this one needless.
 */
static bool is_covered(struct candidates all, const struct candidate *candidate, enum stage stage)
{
    for (const struct candidate *other = all.candidate; other < all.candidate + all.count; other++)
        if (other != candidate && other->stage >= stage &&
            finding_covers(&other->finding, &candidate->finding))
            return true;
    return false;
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
    return (a->build > b->build) - (a->build < b->build);
}

static struct candidates candidates_for(const struct subjects *subjects,
                                        struct sightings *sightings)
{
    struct candidates all = {xcalloc(sightings->count, sizeof *all.candidate), sightings->count};
    if (sightings->count > 1)
        qsort(sightings->sighting, sightings->count, sizeof *sightings->sighting, by_order);
    for (size_t i = 0; i < all.count; i++) {
        struct sighting *sighting = &sightings->sighting[i];
        const struct subject *subject = sighted_in(subjects, sighting);
        all.candidate[i] = (struct candidate){
            .stage = STAGE_SEEN,
            .subject = subject,
            .sighting = sighting,
            .finding = {.solver = xstrdup(subject->name),
                        .fault = sighting->fault,
                        .cause = find_cause(subject, sightings, sighting),
                        .order = sighting->order},
        };
    }
    return all;
}

struct findings triage_sightings(const struct triage *triage, struct sightings *sightings)
{
    struct candidates all = candidates_for(triage->subjects, sightings);
    struct candidate *end = all.candidate + all.count;
    for (struct candidate *at = all.candidate; at < end; at++) {
        if (is_covered(all, at, STAGE_SEEN))
            at->stage = STAGE_DUPLICATE;
        else
            shrink_candidate(triage, at);
    }
    for (struct candidate *at = all.candidate; at < end; at++) {
        if (at->stage != STAGE_SHRUNK || is_covered(all, at, STAGE_SHRUNK))
            continue;
        finding_save(&at->finding, triage->out, at->subject, &at->sighting->batch, &at->evidence);
        at->stage = STAGE_SAVED;
    }
    struct findings saved = {0};
    for (struct candidate *at = all.candidate; at < end; at++) {
        if (at->stage == STAGE_SAVED)
            APPEND(saved.finding, saved.count, at->finding);
        else
            finding_free(&at->finding);
        evidence_free(&at->evidence);
    }
    free(all.candidate);
    sightings_free(sightings);
    return saved;
}
