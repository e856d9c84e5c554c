/* The figure that a chart shows for one competitor at one point. */
#ifndef BENCH_REPORT_CHART_ENTRIES_H
#define BENCH_REPORT_CHART_ENTRIES_H

#include "bench/results/ranking.h"

enum quantity { TIME, TIME_PER_CELL, STEPS_PER_VISIT, LAG, WORK_DONE, PEAK_MEMORY };

struct charted {
    const struct results *results;
    enum quantity quantity;
    struct selection panels; /* memory is one figure for them all */
};

struct entry {
    struct estimate value; /* 0 if there is nothing to draw */
    char *label;           /* free it; curves have no use for it */
};

struct entry entry_at(const struct charted *chart, const struct point *point, size_t who);

#endif
