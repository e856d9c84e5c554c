#include "judge/oracle/expectation.h"

#include "core/hash.h"
#include "judge/oracle/oracle.h"

uint64_t hash_of_route(const struct maze *maze, struct route route)
{
    if (!route.field)
        return XXH3_64bits(route.moves, route.move_count);
    uint64_t hash = 0, times[1024];
    for (uint32_t cell = 0, cells = maze_cells(maze); cell < cells;) {
        size_t count = 0;
        while (count < COUNT_OF(times) && cell < cells)
            times[count++] = time_in_field(route, cell++);
        hash = XXH3_64bits_withSeed(times, count * sizeof *times, hash);
    }
    return hash;
}

struct expectation *expect_batch(const struct batch *batch)
{
    struct expectation *expected = xcalloc(batch->count, sizeof *expected);
    struct oracle oracle = {0};
    for (size_t i = 0; i < batch->count && has_oracle(batch->maze->problem); i++) {
        choose_nearest_start(&batch->maze[i]);
        oracle_solve(&oracle, &batch->maze[i]);
        struct route route = oracle_route(&oracle, &batch->maze[i]);
        expected[i] = (struct expectation){route.time, hash_of_route(&batch->maze[i], route)};
    }
    oracle_free(&oracle);
    return expected;
}
