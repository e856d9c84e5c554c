/* The charts that a report may have. */
#ifndef BENCH_REPORT_CHART_TYPES_H
#define BENCH_REPORT_CHART_TYPES_H

#include <stdbool.h>

enum chart_kind {
    CHART_CLASSICS,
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
    const char *axis; /* what its curves run along, if it has any and that is not the side */
    bool has_curves;  /* where the results hold more than one point for a panel */
    bool is_per_cell;
    bool has_pictures; /* of each panel's mazes */
} chart_types[CHART_COUNT];

#endif
