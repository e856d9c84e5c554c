/* Verifying and timing every entrant at one point. */
#ifndef BENCH_MEASURE_ROUNDS_H
#define BENCH_MEASURE_ROUNDS_H

#include "bench/results/results.h"
#include "core/prng.h"
#include "judge/trial/trial.h"
#include "run/subject.h"

/* Entrants whose status at the point is absent take part. Each ends up timed, capped or faulty,
 * unless the run is interrupted. */
struct point_run {
    const struct subjects *subjects; /* one for each entrant */
    struct point *point;
    struct fault *fault; /* one for each entrant; `count` numbers the maze, from 1 */
    const struct batch *batch;
    const struct expectation *expected;
    size_t rounds;
    double budget; /* the least seconds for one sample */
    bool rotates;  /* round r solves only maze r mod the count, and not all of them */
    struct prng prng;
};

void measure_in_process(struct point_run *run);
void measure_whole_process(struct point_run *run);

/* Takes an entrant out of the point. `fault` is NULL for one that has exceeded the cap. */
void drop_entrant(struct point_run *run, size_t who, const struct fault *fault);

/* Fills `order`, which has room for every entrant, with those who take part, shuffled. Returns
 * how many they are. */
size_t draw_order(struct point_run *run, size_t *order);

/* How often to repeat work that takes `seconds`, so as to fill the budget. */
uint64_t loops_for(const struct point_run *run, double seconds);

#endif
