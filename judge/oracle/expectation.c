#include "judge/oracle/expectation.h"

#include "core/hash.h"
#include "judge/oracle/oracle.h"

struct expectation *expect_batch(const struct batch *batch)
{
    struct expectation *expected = xcalloc(batch->count, sizeof *expected);
    struct oracle oracle = {0};
    for (size_t i = 0; i < batch->count && has_oracle(batch->maze->problem); i++) {
        choose_nearest_start(&batch->maze[i]);
        oracle_solve(&oracle, &batch->maze[i]);
        struct route route = oracle_route(&oracle, &batch->maze[i]);
        expected[i] = (struct expectation){route.time, XXH3_64bits(route.moves, route.move_count)};
    }
    oracle_free(&oracle);
    return expected;
}
