/* The charts that a report may have, and the data from which gnuplot draws each. */
#ifndef BENCH_REPORT_CHART_DATA_H
#define BENCH_REPORT_CHART_DATA_H

#include "bench/report/chart_entries.h"

enum chart_kind {
    CHART_CLASSICS,
    CHART_STEPS_BY_SIZE,
    CHART_STEPS_BY_COST,
    CHART_COSTS,
    CHART_RUNTIME,
    CHART_PER_CELL,
    CHART_HEAT_MAP,
    CHART_WORK,
    CHART_MEMORY,
    CHART_PROCESSES,
    CHART_ENDS,
    CHART_LENGTHS,
    CHART_COUNT,
};

extern const struct chart_type {
    const char *name; /* of its files, without a suffix */
    const char *heading;
    enum quantity quantity;
    enum section section;
    /* What its curves run along. Without that, or with one point in each panel, it has none. */
    const char *axis;
    bool is_of_lesson; /* it shows only the featured solvers */
} chart_types[CHART_COUNT];

/* Adds the variables that scripts/style.gp describes. Returns the script that draws them, or NULL
 * if there is nothing to draw. */
const char *add_chart_data(struct buffer *out, const struct results *results, enum chart_kind kind);

#endif
