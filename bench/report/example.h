/* The point on which a report explains the three classic algorithms. */
#ifndef BENCH_REPORT_EXAMPLE_H
#define BENCH_REPORT_EXAMPLE_H

#include "bench/results/ranking.h"

struct lesson {
    const struct results *results;
    /* The largest size of the family that serves as the example. It is NULL, and there is no
     * lesson, unless at least two of the three were timed in process there. */
    const struct point *point;
    size_t who[CLASSICS]; /* or the count of competitors, for one that was not */
};

struct lesson lesson_of(const struct results *results);

static inline bool is_in_lesson(const struct lesson *lesson, enum classic classic)
{
    return lesson->who[classic] < lesson->results->competitor_count;
}

#endif
