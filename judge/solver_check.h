/* Holds a built-in solver's result against the oracle. */
#ifndef JUDGE_SOLVER_CHECK_H
#define JUDGE_SOLVER_CHECK_H

#include "judge/fault.h"
#include "judge/oracle.h"

/* All that is needed to judge any answer to a maze. */
struct expectation {
    uint32_t time;
    uint64_t route_hash; /* XXH3 of the canonical route's moves */
};

struct expectation expect(struct oracle *oracle, const struct maze *maze);
/* One for each maze. Free the array. */
struct expectation *expect_batch(const struct batch *batch);

/* Walks the route. Returns false, with the fault set, if the result is wrong in any way. */
bool replay_result(const struct maze *maze, struct expectation expected,
                   const struct solver *solver, const struct solver_result *result,
                   struct fault *fault);

#endif
