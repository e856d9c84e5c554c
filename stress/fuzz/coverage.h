/* What the mazes of a fuzzing run add up to. */
#ifndef STRESS_FUZZ_COVERAGE_H
#define STRESS_FUZZ_COVERAGE_H

#include "judge/referee/referee.h"

struct coverage {
    uint64_t cases, unreachable;
    uint32_t families;   /* a bit for each */
    uint32_t rows, cols; /* of the largest maze */
    uint32_t longest;    /* route, in seconds, terrain aside */
    /* Mazes that are not among `cases`: the reference was too slow for them, or the validator
     * refused them. */
    uint64_t unchecked, refused;
    uint64_t terrain;  /* among `cases` */
    bool lacks_routes; /* the problem is no shortest path that mazebench knows */
};

static inline uint64_t cases_drawn(const struct coverage *coverage)
{
    return coverage->cases + coverage->unchecked + coverage->refused;
}

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected);
void coverage_add(struct coverage *total, const struct coverage *part);

#endif
