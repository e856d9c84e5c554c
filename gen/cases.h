/* The cases of a fuzzing run. They come in numbered batches, and a batch depends on these settings
 * and its number alone, so jobs and shards can take them in any order. */
#ifndef GEN_CASES_H
#define GEN_CASES_H

#include "core/files.h"
#include "gen/random_maze.h"
#include "gen/search/search.h"

struct cases {
    const struct problem *problem;
    uint64_t seed;
    uint64_t most;     /* cases; 0 for no end */
    uint32_t max_side; /* 0 for the scope's own */
    enum scope scope;
    uint32_t every_rows, every_cols; /* if set, every maze of this size in place of random ones */
    /* If there are any, only these are drawn from, unmixed, and there are no fixed cases. */
    uint32_t families; /* a bit for each */
    const struct names *generators;
    uint32_t max_cost; /* of every maze; 0 for the problem's own */
    unsigned terrain;  /* flags of solver.h: what every other random maze draws from, if anything */
    /* Flags of solver.h: what every maze keeps to, and what one in four does. */
    unsigned limits, frequent_limits;
    bool repeats_maps; /* some random mazes are further queries on the one before */
};

/* Dies unless each generator prints the same mazes again for a seed, so that a run can be repeated.
 */
void check_generators(const struct cases *cases);

/* The number of cases in the batches before this one. */
uint64_t cases_before(const struct cases *cases, uint64_t batch);
/* UINT64_MAX if the cases have no end. */
uint64_t cases_in_all(const struct cases *cases);
/* The number of batches that hold the fixed cases, which come first. */
uint64_t fixed_batches(const struct cases *cases);
/* Those, and a place for the first search of each kind. */
uint64_t opening_batches(const struct cases *cases);

/* Its kind is NULL if the batch is no search. */
struct search search_for(const struct cases *cases, uint64_t number);

/* Empty past the last case, and short if a validator refuses some mazes or an interrupt keeps a
 * generator from running. A search ends at the deadline, unless that is 0. Sets a bit in
 * `used_families` for each family drawn from. */
struct batch cases_batch(const struct cases *cases, uint64_t number, double deadline,
                         uint32_t *used_families);

#endif
