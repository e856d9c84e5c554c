/* Takes samples for bench and versus alike. Each gives it a schedule: rounds of all the solvers, or
 * pairs of two. Solvers are timed inside one forked worker, on one warm arena, so one that crashes
 * or hangs costs only that worker. */
#ifndef BENCH_MEASURE_SAMPLER_H
#define BENCH_MEASURE_SAMPLER_H

#include "bench/results/results.h"
#include "judge/referee/referee.h"
#include "run/subject.h"

/* Mazes on which every subject has been verified. */
struct workload {
    const struct batch *batch;
    const struct expectation *expected;
};

/* A subject solves `calls` mazes of a workload, from `first` on and round again. A program is given
 * all of them once. */
struct turn {
    size_t who, workload;
    size_t first;
    uint64_t calls;
    double seconds_allowed; /* by the clock; for a program, on top of its own limits */
};

struct sampler {
    const struct subject *const *subject; /* all solvers, or all programs */
    const struct workload *workload;
    size_t subject_count, workload_count;
    size_t memory; /* the most scratch that any of them needs */
};

struct sampling;

/* The times are per maze. Once a turn has failed, the later ones do nothing and take a second. */
struct sample take_turn(struct sampling *sampling, struct turn turn);

struct failed_turn {
    struct turn turn;
    struct fault fault; /* without a verdict if none failed; `count` numbers the maze, from 1 */
};

/* The schedule may run in a worker, so it must keep its results in shared memory. */
struct failed_turn run_schedule(const struct sampler *sampler,
                                void (*schedule)(struct sampling *, void *context), void *context);

#endif
