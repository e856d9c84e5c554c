#include "bench/report/chart_types.h"

const struct chart_type chart_types[CHART_COUNT] = {
    [CHART_CLASSICS] = {"classics", "Time against grid size", .has_curves = true,
                        .has_pictures = true},
    [CHART_COSTS] = {"costs", "Time against the highest cost",
                     "cost of the costliest cell (seconds)", .has_curves = true,
                     .is_per_cell = true, .has_pictures = true},
    [CHART_RUNTIME] = {"runtime", "Time per maze", .has_curves = true, .has_pictures = true},
    [CHART_PER_CELL] = {"per-cell", "Time per cell", .has_curves = true, .is_per_cell = true,
                        .has_pictures = true},
    [CHART_HEAT_MAP] = {"heatmap", .heading = "Times as long as the fastest"},
    [CHART_WORK] = {"work", .heading = "Work per cell"},
    [CHART_MEMORY] = {"memory", .heading = "Peak memory"},
    [CHART_PROCESSES] = {"processes", .heading = "Time per maze as a whole process"},
    [CHART_ENDS] = {"ends", "Time per query, by kind of ends", "where the start and the goal are",
                    .has_curves = true},
    [CHART_LENGTHS] = {"lengths", "Time per query, by route length",
                       "length of the route (seconds)", .has_curves = true},
};
