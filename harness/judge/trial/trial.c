#include "judge/trial/trial.h"

static struct trial_result try_subject(const struct trial *trial, double wall_factor)
{
    if (trial->evidence)
        evidence_free(trial->evidence);
    return (is_solver(trial->subject) ? try_solver : try_program)(trial, wall_factor);
}

/* Not every wait for a core can be seen. A subject that was working only part of the time when the
 * clock ran out may have been starved. One that hardly worked was asleep. */
static bool may_have_starved(const struct ended *ended)
{
    double counted = ended->wall - ended->starved;
    return ended->how == ENDED_WALL && ended->cpu > 0.05 * counted && ended->cpu < 0.8 * counted;
}

struct trial_result trial_once(struct trial trial)
{
    if (interrupted() || trial.batch->count == 0)
        return (struct trial_result){.gave_up = interrupted()};
    AUTO struct expectation *own = trial.expected ? NULL : expect_batch(trial.batch);
    trial.expected = own ? own : trial.expected;
    trial.time_factor = trial.time_factor > 0 ? trial.time_factor : 1;
    struct trial_result result = try_subject(&trial, 1);
    /* A run under a shortened limit is only a hint, and is not worth a retry. */
    if (may_have_starved(&result.ended) && trial.time_factor >= 1)
        result = try_subject(&trial, 3);
    result.gave_up |= result.ended.how == ENDED_INTERRUPTED;
    result.fault = result.gave_up ? (struct fault){0} : result.fault;
    return result;
}

struct trial_result trial_copies(struct trial trial, const struct maze *maze, size_t copies)
{
    AUTO struct maze *mazes = xcalloc(copies, sizeof *maze);
    AUTO struct expectation *expected = xcalloc(copies, sizeof *expected);
    mazes[0] = *maze;
    AUTO struct expectation *once = expect_batch(&(struct batch){mazes, 1});
    for (size_t i = 0; i < copies; i++) {
        mazes[i] = mazes[0];
        expected[i] = *once;
    }
    trial.sought = copies > 1 ? ANY_BAD_END : trial.sought;
    trial.batch = &(struct batch){mazes, copies};
    trial.expected = expected;
    return trial_once(trial);
}

/* A trial whose batch has exceeded a limit, while the mazes that do so are being sought. */
struct bisection {
    struct trial trial;
    struct trial_result result;
};

static struct fault try_part(struct bisection *whole, size_t first, size_t count,
                             double time_factor)
{
    struct batch batch = batch_slice(whole->trial.batch, first, count);
    struct trial part = whole->trial;
    part.batch = &batch;
    part.expected += first;
    part.spread = NULL;
    part.time_factor = (part.time_factor > 0 ? part.time_factor : 1) * time_factor;
    struct trial_result result = trial_once(part);
    result.fault.first += (uint32_t)first;
    whole->result.gave_up = result.gave_up;
    whole->result.ended = result.ended;
    if (!part.settles_limit || verdict_is_limit(result.fault.verdict))
        return result.fault;
    if (!whole->result.beside.verdict)
        whole->result.beside = result.fault;
    return (struct fault){0};
}

static double seconds_worked(const struct bisection *whole)
{
    return fmax(0, whole->result.ended.wall - whole->result.ended.starved -
                       whole->trial.subject->idle.wall);
}

/* The latest run, of these mazes, exceeded a limit. Halves them until the fewest that do so are
 * found, or all have been judged, and adds the time that they need to `seconds`. A short time limit
 * guides the search, and only the last step waits in full. The halves overlap, so that no maze is
 * parted from the one before it. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is the logarithm of the batch
static struct fault bisect(struct bisection *whole, size_t first, size_t count, double *seconds)
{
    const double shortened = 0.1;
    enum end_reason limit = whole->result.ended.how;
    double stopped_after = seconds_worked(whole), in_halves = 0;
    whole->result.gave_up =
        whole->trial.is_unneeded && whole->trial.is_unneeded(whole->trial.context);
    if (whole->result.gave_up)
        return (struct fault){0};
    if (count == 1) {
        struct fault fault = try_part(whole, first, 1, 1);
        *seconds += seconds_worked(whole);
        return fault;
    }
    size_t half = count / 2;
    const size_t parts[2][2] = {{first, count > 2 ? half + 1 : 1}, {first + half, count - half}};
    for (int i = 0; i < 2; i++) {
        struct fault fault = try_part(whole, parts[i][0], parts[i][1], shortened);
        if (verdict_is_limit(fault.verdict))
            fault = bisect(whole, parts[i][0], parts[i][1], &in_halves);
        else
            in_halves += seconds_worked(whole);
        if (fault.verdict || whole->result.gave_up)
            return fault;
    }
    *seconds += in_halves;
    bool is_time = limit == ENDED_CPU || limit == ENDED_WALL;
    bool is_explained = is_time ? in_halves > stopped_after / 2 : limit != ENDED_OUTPUT;
    /* A half that stopped early does not say how long it needs. */
    is_explained |= is_bad_exit(&whole->result.beside);
    if (count == 2)
        return try_part(whole, first, 2, 1);
    /* Their parts pass, so these mazes are judged together only if the parts cannot explain the
     * limit. Memory always can: a program may hold all its input, and leaks have a probe. */
    struct fault fault = is_explained ? (struct fault){0} : try_part(whole, first, count, 2);
    return fault.verdict == VERDICT_MEMORY ? (struct fault){0} : fault;
}

/* Whether a run that passed needed so much less than one that was stopped that no noise in the
 * machine explains the difference. */
static bool is_far_below(struct ended passed, struct ended stopped)
{
    const double factor = 4, spare_seconds = 0.25;
    switch (stopped.how) {
    case ENDED_CPU:
        return factor * passed.cpu + spare_seconds < stopped.cpu;
    case ENDED_WALL:
        return !stopped.was_held && !may_have_starved(&stopped) &&
               factor * (passed.wall - passed.starved) + spare_seconds <
                   stopped.wall - stopped.starved;
    case ENDED_MEMORY:
        return factor * (double)passed.peak_memory < (double)stopped.peak_memory;
    default:
        return stopped.how == ENDED_OUTPUT;
    }
}

/* The latest run exceeded a limit, which gave `seen`. If the mazes do not exceed it again, it was
 * either their number or noise, which are no faults, or the subject fails only now and then. */
static struct fault settle_limit(struct bisection *whole, struct fault seen)
{
    struct ended stopped = whole->result.ended;
    double stopped_after = seconds_worked(whole), in_parts = 0;
    bool is_a_solver = is_solver(whole->trial.subject);
    struct fault fault =
        is_a_solver ? try_part(whole, seen.first + seen.count - 1, 1, 1) : (struct fault){0};
    bool is_by_chance = is_a_solver && is_far_below(whole->result.ended, stopped);
    whole->result.ended = stopped;
    if (!fault.verdict && !whole->result.gave_up)
        fault = bisect(whole, 0, whole->trial.batch->count, &in_parts);
    whole->result.seconds += in_parts;
    if (fault.verdict || whole->result.gave_up || whole->result.beside.verdict)
        return fault;
    /* In just these cases, the last step of bisecting was to run the whole batch again. */
    if (!is_a_solver && (stopped.how == ENDED_OUTPUT ||
                         (stopped.how != ENDED_MEMORY && in_parts <= stopped_after / 2)))
        is_by_chance = is_far_below(whole->result.ended, stopped);
    mark_unsteady(&seen);
    return is_by_chance ? seen : fault;
}

/* The same where the limits hold for a whole input. If that one does not exceed them again, the
 * inputs after it are still to be judged. */
static struct fault settle_whole_input(struct bisection *whole, struct fault seen)
{
    while (verdict_is_limit(seen.verdict)) {
        struct ended stopped = whole->result.ended;
        size_t next = seen.first + seen.count;
        struct fault again = try_part(whole, seen.first, seen.count, 1);
        if (again.verdict || whole->result.gave_up || whole->result.beside.verdict)
            return again;
        if (is_far_below(whole->result.ended, stopped)) {
            mark_unsteady(&seen);
            return seen;
        }
        seen = try_part(whole, next, whole->trial.batch->count - next, 1);
    }
    return seen;
}

struct trial_result trial_run(struct trial trial)
{
    AUTO struct expectation *own = trial.expected ? NULL : expect_batch(trial.batch);
    trial.expected = own ? own : trial.expected;
    struct bisection whole = {trial, trial_once(trial)};
    struct trial_result *result = &whole.result;
    result->seconds = result->ended.wall;
    result->peak_memory = result->ended.peak_memory;
    if (verdict_is_limit(result->fault.verdict))
        result->fault = (!is_solver(trial.subject) && bounds_inputs(trial.batch->maze->problem)
                             ? settle_whole_input
                             : settle_limit)(&whole, result->fault);
    result->fault = result->gave_up ? (struct fault){0} : result->fault;
    /* A program that cannot start a thread or a process fails in just these ways. */
    if (!is_solver(trial.subject) && result->fault.verdict &&
        result->fault.verdict != VERDICT_WRONG_ANSWER)
        require_spare_processes();
    return *result;
}
