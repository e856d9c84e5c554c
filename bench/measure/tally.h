/* Adds up what a solver reports in the calls of a trial. */
#ifndef BENCH_MEASURE_TALLY_H
#define BENCH_MEASURE_TALLY_H

#include "bench/results/results.h"
#include "judge/trial/trial.h"

/* It must lie in shared memory, because the calls are made in a worker. */
struct tally {
    double cap; /* a call that takes more CPU seconds ends the trial; 0 for no cap */
    double mazes;
    bool is_capped;
    double cpu_seconds;             /* per maze */
    struct measurement measurement; /* without samples */
};

/* Sets the trial up to fill the tally, and to make no call that a benchmark can do without. */
void tally_trial(struct trial *trial, struct tally *tally, double cap);

#endif
