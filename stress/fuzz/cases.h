/* The cases of a fuzzing run. They come in numbered batches, and a batch depends on these settings
 * and its number alone, so jobs and shards can take them in any order. */
#ifndef STRESS_FUZZ_CASES_H
#define STRESS_FUZZ_CASES_H

#include "gen/random_maze.h"
#include "judge/expectation.h"

struct cases {
    uint64_t seed;
    uint64_t most;     /* cases; 0 for no end */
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
uint64_t cases_before(const struct cases *cases, uint64_t batch);
/* UINT64_MAX if the cases have no end. */
uint64_t cases_in_all(const struct cases *cases);
/* The number of batches that hold the fixed cases, which come first. */
uint64_t fixed_batches(const struct cases *cases);

/* Empty past the last case. Sets a bit in `used_families` for each family drawn from. */
struct batch cases_batch(const struct cases *cases, uint64_t number, uint32_t *used_families);

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected);
void coverage_add(struct coverage *total, const struct coverage *part);

#endif
