#include "stress/findings/findings.h"

/* With a copy of the mazes that the fault names. Does nothing if there is no fault. */
static void add_seen(struct findings *seen, struct finding finding, struct fault fault,
                     const struct batch *batch)
{
    if (!fault.verdict)
        return;
    if (runs_one_maze(batch->maze->problem) && fault.count > 1) {
        fault.first += fault.count - 1;
        fault.count = 1;
    }
    struct batch part = batch_slice(batch, fault.first, fault.count);
    finding.fault = fault;
    finding.fault.first = 0;
    finding.solver = xstrdup(finding.subject->name);
    finding.batch = batch_clone(&part);
    for (size_t i = 0; i < part.count; i++)
        choose_nearest_start(&finding.batch.maze[i]);
    APPEND(seen->finding, seen->count, finding);
}

/* The fault, if any, in what a program printed before it ended badly: for the mazes that `ending`
 * names, or else for all. */
static struct fault fault_behind_exit(struct trial trial, const struct fault *ending)
{
    size_t first = ending ? ending->first : 0, count = ending ? ending->count : trial.batch->count;
    struct batch part = batch_slice(trial.batch, first, count);
    struct fault sought = {VERDICT_WRONG_ANSWER, .is_behind_exit = true};
    trial = (struct trial){trial.subject, &part, .sought = &sought, .may_split = trial.may_split};
    struct fault fault = trial_once(trial).fault;
    fault.first += (uint32_t)first;
    return is_bad_output(&fault) ? fault : (struct fault){0};
}

struct trial_result try_builds(struct findings *seen, struct trial trial, unsigned extras,
                               uint64_t order)
{
    const struct batch *batch = trial.batch;
    struct finding finding = {trial.subject, .order = order};
    size_t before = seen->count;
    trial.settles_limit = true;
    struct trial_result plain = trial_run(trial);
    if (!plain.fault.verdict && !plain.beside.verdict && !plain.gave_up && (extras & FOR_LEAKS))
        plain.fault = leak_probe(trial.subject, batch->maze);
    add_seen(seen, finding, plain.beside, batch);
    add_seen(seen, finding, plain.fault, batch);
    bool is_beside = is_bad_exit(&plain.beside);
    if (!is_solver(trial.subject) && (is_beside || is_bad_exit(&plain.fault)))
        add_seen(seen, finding, fault_behind_exit(trial, is_beside ? &plain.beside : NULL), batch);
    trial.subject = extras & WITH_SANITIZERS ? trial.subject->sanitized : NULL;
    if (!trial.subject || verdict_is_limit(plain.fault.verdict) || plain.gave_up)
        return plain;
    trial.settles_limit = false;
    trial.spread = NULL;
    struct trial_result second = trial_run(trial);
    plain.gave_up = second.gave_up;
    finding.is_sanitized = true;
    bool is_new = !verdict_is_limit(second.fault.verdict) &&
                  (seen->count > before || !is_stack_overflow(&second.fault));
    for (size_t i = before; i < seen->count; i++)
        is_new &= !same_fault(&second.fault, &seen->finding[i].fault);
    if (is_new)
        add_seen(seen, finding, second.fault, batch);
    return plain;
}

void detect_faults(struct findings *seen, const struct subjects *subjects,
                   const struct batch *batch, uint64_t order, bool for_leaks)
{
    for (size_t i = 0; i < subjects->count; i++)
        try_builds(seen, (struct trial){&subjects->subject[i], .batch = batch},
                   WITH_SANITIZERS | (for_leaks ? FOR_LEAKS : 0), order);
}

static void try_saved(struct findings *seen, const struct subjects *subjects,
                      const struct finding *saved)
{
    size_t first = seen->count;
    detect_faults(seen, subjects, &saved->batch, 0, saved->fault.verdict == VERDICT_LEAK);
    for (size_t i = first; i < seen->count; i++)
        seen->finding[i].is_shrunk = same_fault(&seen->finding[i].fault, &saved->fault) &&
                                     strcmp(seen->finding[i].solver, saved->solver) == 0;
}

static bool is_for_anyone(struct batch *batch, const struct subjects *subjects)
{
    FOR_EACH (maze, batch->maze, batch->count)
        mark_if_costly(maze);
    return ANY_OF(subject, subjects->subject, subjects->count,
                  is_given(subject->solver_flags, &batch->maze[batch->count - 1]));
}

size_t detect_saved_faults(struct findings *seen, const struct subjects *subjects,
                           const struct problem *problem, enum scope scope, const char *out)
{
    AUTO_NAMES names = list_folder(out);
    size_t tried = 0;
    for (size_t i = 0; i < names.count && !interrupted(); i++) {
        AUTO char *folder = xformat("%s/%s", out, names.name[i]);
        struct finding saved;
        struct error error;
        if (!exists_in(folder, "finding.json") || is_of_another_problem(folder, problem))
            continue;
        if (!finding_load(folder, &saved, problem, &error)) {
            note("skipping a saved finding: %s", error.text);
            continue;
        }
        if (scope_allows(scope, &saved.batch) && is_for_anyone(&saved.batch, subjects)) {
            try_saved(seen, subjects, &saved);
            tried++;
        }
        finding_free(&saved);
    }
    return tried;
}
