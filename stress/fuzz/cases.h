/* The cases of a fuzzing run. They come in numbered batches, and a batch depends on the plan and
 * its number alone, so jobs and shards can take them in any order. */
#ifndef STRESS_FUZZ_CASES_H
#define STRESS_FUZZ_CASES_H

#include "core/prng.h"
#include "judge/solver_check.h"

enum scope {
    SCOPE_LEGAL,   /* what the statement allows */
    SCOPE_BEYOND,  /* anything that the input format can say */
    SCOPE_SOLVERS, /* also any start and goal, and the fast solvers' own edges */
};

struct plan {
    uint64_t seed;
    uint64_t cases;    /* 0 for no end */
    uint32_t max_side; /* 0 for the scope's own */
    enum scope scope;
    uint32_t every_rows, every_cols; /* if set, every maze of this size in place of random ones */
};

struct coverage {
    uint64_t cases, unreachable;
    uint32_t families;   /* a bit for each */
    uint32_t rows, cols; /* of the largest maze */
    uint32_t longest;    /* route, in seconds */
};

/* The number of cases in the batches before this one. */
uint64_t cases_before(const struct plan *plan, uint64_t batch);
/* UINT64_MAX if the plan has no end. */
uint64_t plan_size(const struct plan *plan);
/* The number of batches in the fixed opening. */
uint64_t plan_opening(const struct plan *plan);

/* Empty past the end of the plan. Sets a bit in `used_families` for each family drawn from. */
struct batch plan_batch(const struct plan *plan, uint64_t number, uint32_t *used_families);

/* A maze of this size from a random family, with its shares varied and perhaps a patch of another.
 */
struct maze random_maze(struct prng *prng, uint32_t rows, uint32_t cols, enum scope scope,
                        uint32_t *used_families);

bool scope_allows(enum scope scope, const struct batch *batch);

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected);
void coverage_add(struct coverage *total, const struct coverage *part);

#endif
