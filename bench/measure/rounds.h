/* Verifying every competitor at one point, and timing one round of it. */
#ifndef BENCH_MEASURE_ROUNDS_H
#define BENCH_MEASURE_ROUNDS_H

#include "bench/results/results.h"
#include "core/prng.h"
#include "judge/trial/trial.h"
#include "run/subject.h"

/* What is kept about a competitor at a point, from one round to the next. */
struct pace {
    double seconds;       /* for the point's mazes, once each */
    uint64_t loops;       /* over those mazes in a sample; 0 until that is known */
    struct limits limits; /* under which a whole process passed */
};

/* Competitors whose status at the point is absent or timed take part. A round gives each a sample,
 * or leaves it capped or faulty. */
struct point_run {
    const struct subjects *subjects; /* these three have an item for each competitor */
    struct pace *pace;
    struct fault *fault; /* `count` numbers the maze, from 1 */
    struct point *point;
    const struct batch *batch;
    const struct expectation *expected;
    size_t round;  /* in round 0, the competitors are first verified */
    size_t rounds; /* in all */
    double budget; /* the least seconds for one sample */

    struct prng *prng;
};

void time_round_in_process(struct point_run *run);
void time_round_as_processes(struct point_run *run);

bool takes_part(const struct point_run *run, size_t who);
void add_sample(struct point_run *run, size_t who, struct sample sample);

/* Takes a competitor out of the point. `fault` is NULL for one that has exceeded the cap. */
void drop_competitor(struct point_run *run, size_t who, const struct fault *fault);

/* Fills `order`, which has room for every competitor, with those who take part, shuffled. Returns
 * how many they are. */
size_t draw_order(struct point_run *run, size_t *order);

/* How often to repeat work that takes `seconds`, so as to fill the budget. */
uint64_t loops_for(const struct point_run *run, double seconds);

#endif
