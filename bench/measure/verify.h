/* Judging the solvers on a point's mazes before they are timed. */
#ifndef BENCH_MEASURE_VERIFY_H
#define BENCH_MEASURE_VERIFY_H

#include "bench/measure/rounds.h"
#include "bench/results/results.h"
#include "judge/trial/trial.h"

/* The cap is on CPU time. The clock allows this many times as long. */
#define WALL_OVER_CAP 2.0

/* A solver that fails or exceeds the cap is dropped. For any other, this records the memory, the
 * work, the code paths and a first guess at its pace. */
void verify_solvers(struct point_run *run);

/* Drops a solver whose worker ended with this fault. On a large maze or under a short cap, a
 * timeout only means that it is past the cap. */
void drop_failed_solver(struct point_run *run, size_t who, const struct fault *fault);

/* Adds up what a solver reports in the calls of a trial. */

/* It must lie in shared memory, because the calls are made in a worker. */
struct tally {
    double cap; /* a call that takes more CPU seconds ends the trial; 0 for no cap */
    double mazes, routes;
    bool is_capped;
    double cpu_seconds;             /* per maze */
    struct measurement measurement; /* without samples */
};

/* Sets the trial up to fill the tally, and to make no call that a benchmark can do without. */
void tally_trial(struct trial *trial, struct tally *tally, double cap);

#endif
