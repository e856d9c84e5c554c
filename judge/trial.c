#include "judge/trial.h"

#include "judge/trial_parts.h"
#include "run/child.h"

#include <stdlib.h>

void evidence_free(struct evidence *evidence)
{
    buffer_free(&evidence->output);
    buffer_free(&evidence->errors);
    free(evidence->trail.place);
    *evidence = (struct evidence){0};
}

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

struct fault trial_once(struct trial *trial)
{
    if (trial->evidence)
        evidence_free(trial->evidence);
    return with_expectations(trial, trial->subject->solver ? try_solver : try_program);
}

struct fault trial_copies(struct trial *trial, const struct maze *maze, size_t copies)
{
    struct batch batch = {xcalloc(copies, sizeof *maze), copies};
    struct expectation *expected = xcalloc(copies, sizeof *expected);
    struct oracle oracle = {0};
    for (size_t i = 0; i < copies; i++) {
        batch.maze[i] = *maze;
        expected[i] = i == 0 ? expect(&oracle, maze) : expected[0];
    }
    oracle_free(&oracle);
    trial->batch = &batch;
    trial->expected = expected;
    struct fault fault = trial_once(trial);
    trial->batch = NULL;
    trial->expected = NULL;
    free(batch.maze);
    free(expected);
    return fault;
}

static struct fault try_part(struct trial *whole, size_t first, size_t count, double patience)
{
    struct batch batch = batch_slice(whole->batch, first, count);
    struct trial part = *whole;
    part.batch = &batch;
    part.expected += first;
    part.patience = patience_of(whole) * patience;
    struct fault fault = trial_once(&part);
    fault.first += (uint32_t)first;
    whole->gave_up = part.gave_up;
    whole->ended = part.ended;
    return fault;
}

/* The supervisor cannot see every wait for a core, so a program that was working part of the time
 * when the clock ran out gets a retry. */
static struct fault try_in_full(struct trial *trial, size_t first, size_t count)
{
    struct fault fault = try_part(trial, first, count, 1);
    double share = trial->ended.how == ENDED_WALL ? trial->ended.cpu / trial->ended.wall : 0;
    bool was_starved = share > 0.05 && share < 0.8;
    return fault.verdict == VERDICT_TIMEOUT && was_starved ? try_part(trial, first, count, 2)
                                                           : fault;
}

/* These mazes together passed a limit. Splits them until one or two do so alone, or all have been
 * judged. A short time limit guides the splitting, and only the last step waits in full. The halves
 * overlap, so that no maze is parted from the one before it. */
// NOLINTNEXTLINE(misc-no-recursion): the depth is the logarithm of the batch
static struct fault corner(struct trial *trial, size_t first, size_t count)
{
    const double scouting = 0.1;
    trial->gave_up = trial->is_moot && trial->is_moot(trial->context);
    if (trial->gave_up)
        return (struct fault){0};
    if (count == 1)
        return try_in_full(trial, first, 1);
    size_t half = count / 2;
    const size_t parts[2][2] = {{first, count > 2 ? half + 1 : 1}, {first + half, count - half}};
    for (int i = 0; i < 2; i++) {
        struct fault fault = try_part(trial, parts[i][0], parts[i][1], scouting);
        if (verdict_is_limit(fault.verdict))
            fault = corner(trial, parts[i][0], parts[i][1]);
        if (fault.verdict || trial->gave_up)
            return fault;
    }
    return count == 2 ? try_in_full(trial, first, 2) : (struct fault){0};
}

static struct fault run_and_confirm(struct trial *trial)
{
    size_t count = trial->batch->count;
    struct fault fault = trial_once(trial);
    if (!verdict_is_limit(fault.verdict))
        return fault;
    if (!trial->subject->solver)
        return corner(trial, 0, count);
    /* A worker says which maze it was on. If that one passes alone, the machine was busy. */
    fault = try_part(trial, fault.count - 1, 1, 1);
    return fault.verdict ? fault : try_part(trial, 0, count, 5);
}

struct fault trial_run(struct trial *trial)
{
    return with_expectations(trial, run_and_confirm);
}
