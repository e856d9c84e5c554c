/* What the mazes of a fuzzing run add up to. */
#ifndef STRESS_FUZZ_COVERAGE_H
#define STRESS_FUZZ_COVERAGE_H

#include "judge/oracle/expectation.h"

struct coverage {
    uint64_t cases, unreachable;
    uint32_t families;   /* a bit for each */
    uint32_t rows, cols; /* of the largest maze */
    uint32_t longest;    /* route, in seconds */
};

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected);
void coverage_add(struct coverage *total, const struct coverage *part);

#endif
