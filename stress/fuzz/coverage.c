#include "stress/fuzz/coverage.h"

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected)
{
    for (size_t i = 0; i < batch->count; i++) {
        bool is_unreachable = expected[i].time == UNREACHABLE;
        coverage_add(coverage,
                     &(struct coverage){.cases = 1,
                                        .lacks_routes = !expected[i].is_known,
                                        .unreachable = is_unreachable,
                                        .rows = batch->maze[i].grid.rows,
                                        .cols = batch->maze[i].grid.cols,
                                        .terrain = needs_of(&batch->maze[i]) != 0,
                                        .longest = is_unreachable || needs_of(&batch->maze[i]) != 0
                                                       ? 0
                                                       : (uint32_t)expected[i].time});
    }
}

void coverage_add(struct coverage *total, const struct coverage *part)
{
    uint64_t cells = (uint64_t)part->rows * part->cols, most = (uint64_t)total->rows * total->cols;
    total->cases += part->cases;
    total->unchecked += part->unchecked;
    total->terrain += part->terrain;
    total->refused += part->refused;
    total->unreachable += part->unreachable;
    total->families |= part->families;
    total->lacks_routes |= part->lacks_routes;
    total->longest = part->longest > total->longest ? part->longest : total->longest;
    if (cells > most || (cells == most && part->rows > total->rows)) {
        total->rows = part->rows;
        total->cols = part->cols;
    }
}
