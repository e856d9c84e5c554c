/* Times two subjects against each other in one run.
 *
 * Both are verified first. The run is then a series of blocks, each with a new set of layouts and
 * new processes, so that one block's luck says nothing about the next. Within a block the two take
 * short turns on the same mazes, in shuffled order, so that the machine's drift hits both alike. A
 * block yields one figure for each point, and the interval is taken over the blocks. */
#ifndef BENCH_VERSUS_VERSUS_H
#define BENCH_VERSUS_VERSUS_H

#include "bench/measure/plan.h"
#include "bench/versus/verdict.h"
#include "judge/trial/trial.h"

enum side { OLD, NEW, SIDES };

struct versus {
    const struct plan *plan; /* its subjects are OLD and NEW */
    double threshold;        /* per cent */
    double deadline;         /* by wall_now */
    bool tries_fixed_cases;  /* as well as the timed mazes */
    bool may_drop_sizes;     /* those at which a slow subject would use up the time */
};

struct versus_point {
    const struct task *task;
    struct batch batch;
    struct expectation *expected;
    double seconds[SIDES];       /* CPU time per maze, as last measured */
    double verified_wall[SIDES]; /* what a program took for the whole batch */
    uint64_t memory[SIDES];      /* the peak: a solver's scratch, or a program's resident memory */
    struct work work[SIDES];
    double *change; /* for each block, the logarithm of NEW's time over OLD's */
};

struct versus_result {
    struct versus_point *point;
    size_t point_count, blocks;
    bool has_layouts[SIDES];
    struct versus_rules rules;
    enum versus_verdict verdict;
    struct estimate change;    /* over all points; none if the verdict is VERSUS_WRONG */
    struct fault fault[SIDES]; /* its message says on which maze */
};

struct versus_result versus_run(const struct versus *versus);

/* The change over the points that have this name, or any if NULL, and this side, or any if 0.
 * Returns false if there are none. */
bool change_at_points(const struct versus_result *result, const char *name, uint32_t side,
                      struct estimate *change);

void versus_result_free(struct versus_result *result);

#endif
