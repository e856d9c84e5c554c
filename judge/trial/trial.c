#include "judge/trial/trial.h"

#include "judge/trial/excused_exit.h"
#include "judge/trial/trial_parts.h"
#include "run/process/child.h"
#include "run/process/host.h"

#include <math.h>
#include <stdlib.h>

/* Calls `run` with the expectations filled in. */
static struct fault with_expectations(struct trial *trial, struct fault (*run)(struct trial *))
{
    if (interrupted() || trial->batch->count == 0) {
        trial->gave_up = interrupted();
        return (struct fault){0};
    }
    struct expectation *own = trial->expected ? NULL : expect_batch(trial->batch);
    trial->expected = own ? own : trial->expected;
    struct fault fault = run(trial);
    trial->expected = own ? NULL : trial->expected;
    free(own);
    return trial->gave_up ? (struct fault){0} : fault;
}

static struct fault try_subject(struct trial *trial, double wall_factor)
{
    if (trial->evidence)
        evidence_free(trial->evidence);
    if (is_solver(trial->subject))
        return try_solver(trial, wall_factor);
    if (trial->excuses_exit)
        return try_excusing_exit(trial, wall_factor);
    return try_program(trial, wall_factor);
}

/* Not every wait for a core can be seen. A subject that was working only part of the time when the
 * clock ran out may have been starved. One that hardly worked was asleep. */
static bool may_have_starved(const struct ended *ended)
{
    double counted = ended->wall - ended->starved;
    return ended->how == ENDED_WALL && ended->cpu > 0.05 * counted && ended->cpu < 0.8 * counted;
}

/* A run under a shortened limit is only a hint, and is not worth a retry. */
static struct fault try_with_retry(struct trial *trial)
{
    struct fault fault = try_subject(trial, 1);
    bool deserves_retry = may_have_starved(&trial->ended) && time_factor_of(trial) >= 1;
    return deserves_retry ? try_subject(trial, 3) : fault;
}

struct fault trial_once(struct trial *trial)
{
    return with_expectations(trial, try_with_retry);
}

struct fault trial_copies(struct trial *trial, const struct maze *maze, size_t copies)
{
    struct batch batch = {xcalloc(copies, sizeof *maze), copies};
    struct expectation *expected = xcalloc(copies, sizeof *expected);
    batch.maze[0] = *maze;
    struct expectation *once = expect_batch(&(struct batch){batch.maze, 1});
    for (size_t i = 0; i < copies; i++) {
        batch.maze[i] = *maze;
        expected[i] = *once;
    }
    free(once);
    trial->patience = copies > 1 ? PATIENCE_NONE : trial->patience;
    trial->batch = &batch;
    trial->expected = expected;
    struct fault fault = trial_once(trial);
    trial->batch = NULL;
    trial->expected = NULL;
    free(batch.maze);
    free(expected);
    return fault;
}

static struct fault try_part(struct trial *whole, size_t first, size_t count, double time_factor)
{
    struct batch batch = batch_slice(whole->batch, first, count);
    struct trial part = *whole;
    part.batch = &batch;
    part.expected += first;
    part.time_factor = time_factor_of(whole) * time_factor;
    struct fault fault = trial_once(&part);
    fault.first += (uint32_t)first;
    whole->gave_up = part.gave_up;
    whole->ended = part.ended;
    if (!whole->beside_limit || verdict_is_limit(fault.verdict))
        return fault;
    if (!whole->beside_limit->verdict)
        *whole->beside_limit = fault;
    return (struct fault){0};
}

static double seconds_worked(const struct trial *trial)
{
    return fmax(0, trial->ended.wall - trial->ended.starved - trial->subject->idle.wall);
}

/* Their parts pass, so these mazes are judged together only if the parts cannot explain the limit.
 * Memory always can: a program may hold all its input, and leaks have a probe of their own. */
static struct fault try_together(struct trial *trial, size_t first, size_t count, bool is_explained)
{
    if (count == 2)
        return try_part(trial, first, 2, 1);
    struct fault fault = is_explained ? (struct fault){0} : try_part(trial, first, count, 2);
    return fault.verdict == VERDICT_MEMORY ? (struct fault){0} : fault;
}

/* The latest run, of these mazes, exceeded a limit. Halves them until the fewest that do so are
 * found, or all have been judged, and adds the time that they need to `seconds`. A short time limit
 * guides the search, and only the last step waits in full. The halves overlap, so that no maze is
 * parted from the one before it. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is the logarithm of the batch
static struct fault bisect(struct trial *trial, size_t first, size_t count, double *seconds)
{
    const double shortened = 0.1;
    enum end_reason limit = trial->ended.how;
    double stopped_after = seconds_worked(trial), in_halves = 0;
    trial->gave_up = trial->is_unneeded && trial->is_unneeded(trial->context);
    if (trial->gave_up)
        return (struct fault){0};
    if (count == 1) {
        struct fault fault = try_part(trial, first, 1, 1);
        *seconds += seconds_worked(trial);
        return fault;
    }
    size_t half = count / 2;
    const size_t parts[2][2] = {{first, count > 2 ? half + 1 : 1}, {first + half, count - half}};
    for (int i = 0; i < 2; i++) {
        struct fault fault = try_part(trial, parts[i][0], parts[i][1], shortened);
        if (verdict_is_limit(fault.verdict))
            fault = bisect(trial, parts[i][0], parts[i][1], &in_halves);
        else
            in_halves += seconds_worked(trial);
        if (fault.verdict || trial->gave_up)
            return fault;
    }
    *seconds += in_halves;
    bool is_time = limit == ENDED_CPU || limit == ENDED_WALL;
    bool is_explained = is_time ? in_halves > stopped_after / 2 : limit != ENDED_OUTPUT;
    /* A half that stopped early does not say how long it needs. */
    is_explained |= trial->beside_limit && is_bad_exit(trial->beside_limit);
    return try_together(trial, first, count, is_explained);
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
static struct fault settle_limit(struct trial *trial, struct fault seen)
{
    struct ended stopped = trial->ended;
    double stopped_after = seconds_worked(trial), in_parts = 0;
    bool knows_maze = is_solver(trial->subject) || runs_one_maze(trial->batch->maze->problem);
    struct trial alone = *trial;
    struct fault fault =
        knows_maze ? try_part(&alone, seen.first + seen.count - 1, 1, 1) : (struct fault){0};
    trial->gave_up = alone.gave_up;
    bool is_by_chance = knows_maze && is_far_below(alone.ended, stopped);
    if (!fault.verdict && !trial->gave_up && (!is_by_chance || is_solver(trial->subject)))
        fault = bisect(trial, 0, trial->batch->count, &in_parts);
    trial->seconds += in_parts;
    if (fault.verdict || trial->gave_up || (trial->beside_limit && trial->beside_limit->verdict))
        return fault;
    /* In just these cases, the last step of bisecting was to run the whole batch again. */
    if (!knows_maze && (stopped.how == ENDED_OUTPUT ||
                        (stopped.how != ENDED_MEMORY && in_parts <= stopped_after / 2)))
        is_by_chance = is_far_below(trial->ended, stopped);
    mark_unsteady(&seen);
    return is_by_chance ? seen : fault;
}

static struct fault run_and_bisect(struct trial *trial)
{
    struct fault fault = trial_once(trial);
    trial->seconds = trial->ended.wall;
    trial->peak_memory = trial->ended.peak_memory;
    return verdict_is_limit(fault.verdict) ? settle_limit(trial, fault) : fault;
}

struct fault trial_run(struct trial *trial)
{
    struct fault fault = with_expectations(trial, run_and_bisect);
    /* A program that cannot start a thread or a process fails in just these ways. */
    if (!is_solver(trial->subject) && fault.verdict && fault.verdict != VERDICT_WRONG_ANSWER)
        require_spare_processes();
    return fault;
}
