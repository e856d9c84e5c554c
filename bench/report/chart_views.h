/* The points that a chart shows, arranged as its curves. */
#ifndef BENCH_REPORT_CHART_VIEWS_H
#define BENCH_REPORT_CHART_VIEWS_H

#include "bench/report/charts.h"

/* Points of one name make a curve, and `side` is the place along it: for the chart of costs the
 * highest cost, and for that of ends 2 to the power of the kind. The measurements stay those of the
 * results. */
struct points view_of(const struct results *results, enum chart_kind kind);
void view_free(struct points *view);

#endif
