/* A scenario's queries in groups by the length of their routes. */
#ifndef BENCH_MEASURE_LENGTH_GROUPS_H
#define BENCH_MEASURE_LENGTH_GROUPS_H

#include "judge/referee/referee.h"

enum { MOST_LENGTH_GROUPS = 8 };

struct length_group {
    struct batch batch; /* shares the scenario's maps */
    struct expectation *expected;
    uint32_t mean_time; /* above that of the group before */
};

/* The groups are equal in size, as far as the queries allow. Queries with no route, or an empty
 * one, are in none. Returns how many groups there are. */
size_t group_by_length(struct batch *batch, const struct expectation *expected,
                       struct length_group groups[MOST_LENGTH_GROUPS]);

#endif
