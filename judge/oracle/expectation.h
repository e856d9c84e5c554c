/* All that is needed to judge any answer to a maze, as the oracle gives it. */
#ifndef JUDGE_ORACLE_EXPECTATION_H
#define JUDGE_ORACLE_EXPECTATION_H

#include "maze/maze.h"

struct expectation {
    uint64_t time;
    uint64_t route_hash; /* XXH3 of the canonical route's moves, or of the field */
};

uint64_t hash_of_route(const struct maze *maze, struct route route);

/* One for each maze. Free the array. A maze with several starts gets the nearest as its own. They
 * are zero for a problem that only a reference can answer. */
struct expectation *expect_batch(const struct batch *batch);

#endif
