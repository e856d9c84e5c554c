#include "judge/answer/tokens.h"
#include "stress/findings/findings.h"

/* One bad line gives several reports: at each of its columns, and from either sanitizer. So the
 * cause of a report is its place. */
static void set_cause(struct finding *finding, const struct fault *fault)
{
    snprintf(finding->cause, sizeof finding->cause, "%s: %s", verdict_name(fault->verdict),
             *fault->place ? fault->place : fault->kind);
}

/* No fault if the finding is of that build already, or there is none. */
static struct fault sanitizer_report(const struct finding *finding, struct evidence *evidence)
{
    const struct subject *sanitized = build_of(finding)->sanitized;
    struct trial trial = {sanitized, &finding->batch, .sought = ANY_BAD_END, .evidence = evidence};
    struct fault fault = sanitized ? trial_once(trial).fault : (struct fault){0};
    return fault.verdict == VERDICT_SANITIZER ? fault : (struct fault){0};
}

/* A sanitizer's report on a tiny maze probably fires on every input. So it may explain a crash, but
 * must not hide a wrong answer. Two things may do anything: a missing return, after which an
 * optimised build runs on into other code, and a solver's stray access to the heap that it shares
 * with the harness. A limit takes long to repeat, so it is tried only after a report. */
static void find_cause(const struct findings *all, struct finding *finding)
{
    enum { TINY = 40 };
    const struct finding *reported = FIRST_OF(at, all->finding, all->count,
                                              at->subject == finding->subject && at->is_sanitized &&
                                                  at->fault.verdict == VERDICT_SANITIZER);
    if (!reported && !verdict_is_limit(finding->fault.verdict))
        reported = finding;
    struct fault report = reported ? sanitizer_report(finding, NULL) : (struct fault){0};
    bool is_wild = report.lacks_return || finding->fault.is_unsteady ||
                   (is_solver(finding->subject) && strstr(report.message, "AddressSanitizer"));
    bool explains = report.verdict && (batch_cells(&reported->batch) > TINY ||
                                       finding->fault.verdict == VERDICT_CRASH || is_wild);
    set_cause(finding, explains ? &report : &finding->fault);
}

/* A crash says little. The sanitized build, on the same input, says where. */
static void add_sanitizer_report(struct finding *finding)
{
    AUTO_EVIDENCE more = {0};
    struct fault report = sanitizer_report(finding, &more);
    if (!report.verdict)
        return;
    fault_reword(&finding->fault, "%.150s; with sanitizers: %.220s", finding->fault.message,
                 report.message);
    buffer_add(&finding->evidence.errors, more.errors.data, more.errors.length);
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

/* Returns false if the sanitized build has no report on the input. */
static bool switch_to_sanitized(struct finding *finding)
{
    struct fault report =
        is_explained_by_sanitizer(finding) ? sanitizer_report(finding, NULL) : (struct fault){0};
    finding->is_sanitized |= report.verdict != VERDICT_OK;
    finding->fault = report.verdict ? report : finding->fault;
    return report.verdict;
}

/* What a wild write does to a plain build depends on what lies beside it, and a solver shares its
 * heap with the harness. The sanitized build fails the same way each time. */
static bool shrink_steadily(struct finding *finding, struct shrink_settings settings)
{
    settings.seconds = finding->is_shrunk ? 0 : settings.seconds;
    if (is_solver(finding->subject))
        switch_to_sanitized(finding);
    while (
        !shrink(build_of(finding), &settings, &finding->batch, &finding->fault, &finding->evidence))
        if (!switch_to_sanitized(finding))
            return false;
    return true;
}

static void shrink_finding(const struct triage *triage, struct finding *finding)
{
    if (!finding->fault.is_unsteady && shrink_steadily(finding, triage->shrink)) {
        diagnose(finding);
    } else if (!interrupted()) {
        mark_unsteady(&finding->fault);
        fault_reword(&finding->fault, "%s, so the input is not shrunk", finding->fault.message);
    }
    if (is_explained_by_sanitizer(finding) && finding->fault.verdict != VERDICT_SANITIZER)
        add_sanitizer_report(finding);
}

bool supersedes(const struct finding *a, const struct finding *b)
{
    if (is_explained_by_sanitizer(a) || a->order == b->order)
        return finding_covers(a, b);
    return a->order < b->order && (finding_covers(a, b) || finding_covers(b, a));
}

/* A finding that is saved cannot be taken back, so it stands even against a better one. */
static bool is_duplicate(const struct findings *all, const struct finding *finding)
{
    return ANY_OF(other, all->finding, all->count,
                  other != finding && other->stage != STAGE_DUPLICATE &&
                      (supersedes(other, finding) ||
                       (other->stage == STAGE_KEPT && supersedes(finding, other))));
}

/* Notes the other programs that print the same, unless one of them sides with the reference. */
static void poll_others(const struct subjects *subjects, struct finding *finding)
{
    AUTO_BUFFER allies = {0};
    FOR_EACH (other, subjects->subject, subjects->count) {
        if (is_same_program(other, finding->subject))
            continue;
        AUTO_EVIDENCE its = {0};
        struct trial trial = {other, &finding->batch, .sought = &finding->fault, .evidence = &its};
        struct fault fault = trial_once(trial).fault;
        if (!fault.verdict)
            return;
        if (is_bad_output(&fault) && judge_tokens(&its.output, &finding->evidence.output, &fault))
            buffer_printf(&allies, "%s%s", allies.length > 0 ? " and " : "", other->name);
    }
    finding->is_outvoted = allies.length > 0;
    if (finding->is_outvoted)
        fault_reword(&finding->fault,
                     "%.200s. It and %.100s agree with each other, so the reference may be wrong",
                     finding->fault.message, buffer_text(&allies));
}

static void keep(const struct triage *triage, struct finding *finding)
{
    if (is_bad_output(&finding->fault))
        confirm_answer(&finding->batch);
    if (triage->subjects && finding->fault.verdict == VERDICT_WRONG_ANSWER &&
        !finding->fault.is_cut_short && is_reference_alone(finding->batch.maze->problem))
        poll_others(triage->subjects, finding);
    finding->stage = STAGE_KEPT;
    find_clues(finding);
    finding->command = triage->out ? replay_command(triage, build_of(finding)) : NULL;
    if (triage->out)
        finding_save(finding, triage->out);
    if (triage->show)
        triage->show(finding);
}

static void settle(const struct triage *triage, struct finding *finding)
{
    finding->stage = STAGE_DUPLICATE;
    if (is_duplicate(&triage->all, finding))
        return;
    bool was_hurried = referee_hurry(finding->batch.maze->problem, true);
    shrink_finding(triage, finding);
    if (!is_duplicate(&triage->all, finding))
        keep(triage, finding);
    referee_hurry(finding->batch.maze->problem, was_hurried);
}

static int by_order(const void *left, const void *right)
{
    const struct finding *a = left, *b = right;
    return a->order != b->order                 ? ORDER(a->order, b->order)
           : a->is_shrunk != b->is_shrunk       ? b->is_shrunk - a->is_shrunk
           : a->subject != b->subject           ? ORDER(a->subject, b->subject)
           : a->is_sanitized != b->is_sanitized ? a->is_sanitized - b->is_sanitized
                                                : ORDER(a->fault.verdict, b->fault.verdict);
}

void triage_add(struct triage *triage, struct findings *seen)
{
    struct findings *all = &triage->all;
    size_t first = all->count;
    SORT(seen->finding, seen->count, by_order);
    FOR_EACH (finding, seen->finding, seen->count)
        findings_take(all, finding);
    findings_free(seen);
    for (size_t i = first; i < all->count; i++)
        find_cause(all, &all->finding[i]);
    /* What a sanitizer reports on small mazes often crashes on large ones, as on a judge. */
    FOR_EACH (finding, all->finding + first, all->count - first)
        if (!is_explained_by_sanitizer(finding) || finding->fault.verdict == VERDICT_CRASH)
            settle(triage, finding);
}

struct findings triage_finish(struct triage *triage, struct findings *seen)
{
    triage_add(triage, seen);
    struct findings *all = &triage->all, kept = {0};
    for (size_t i = 0; i < all->count; i++)
        if (all->finding[i].stage == STAGE_WAITING)
            settle(triage, &all->finding[i]);
    FOR_EACH (finding, all->finding, all->count)
        if (finding->stage == STAGE_KEPT)
            findings_take(&kept, finding);
    findings_free(all);
    return kept;
}
