/* A point of a run in progress, with all that it keeps from one round to the next. */
#ifndef BENCH_MEASURE_OPEN_POINT_H
#define BENCH_MEASURE_OPEN_POINT_H

#include "bench/measure/plan.h"
#include "bench/measure/rounds.h"

struct open_point {
    struct task task; /* its name is its own, and its batch the plan's */
    struct effort effort;
    size_t index;       /* among the points of its section */
    struct batch batch; /* may be freed between rounds, if task_mazes can make it again */
    struct expectation *expected;
    struct pace *pace;
    struct prng prng;
};

/* Adds a point with no samples to the results. Takes over the batch and `expected`. */
struct open_point open_point(struct results *results, const struct plan *plan,
                             const struct task *task, struct batch batch,
                             struct expectation *expected);

/* Round 0 verifies the entrants first. If that is interrupted, the point leaves the results. */
void time_round(struct open_point *open, struct results *results, const struct plan *plan,
                size_t round);

void open_point_free(struct open_point *open);

#endif
