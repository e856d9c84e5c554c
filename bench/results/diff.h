/* What changed between two runs. docs/benchmarks.md explains the tests. */
#ifndef BENCH_RESULTS_DIFF_H
#define BENCH_RESULTS_DIFF_H

#include "bench/results/results.h"
#include "bench/results/stats.h"

#define DEFAULT_THRESHOLD 10.0 /* per cent */

enum change_kind { CHANGE_UNCLEAR, CHANGE_SMALL, CHANGE_SLOWER, CHANGE_FASTER };

struct change {
    const char *solver;
    const char *family; /* NULL for all families */
    uint32_t side;      /* 0 for all sides */
    size_t points;
    struct estimate ratio; /* new time over old, with the machine's drift taken out */
    double raw_ratio;      /* as measured */
    bool is_capped;        /* the new time is only known to be past the cap */
    enum change_kind kind;
};

/* One for each solver that the runs share, each followed by those of its families and points that
 * stand out. Names point into `after`. */
struct changes {
    struct change *change;
    size_t count;
};

/* Then whatever the method changes is left out of the comparison. */
bool differ_in_method(const struct results *before, const struct results *after);

/* `threshold` is in per cent. */
struct changes find_changes(const struct results *before, const struct results *after,
                            double threshold);

#endif
