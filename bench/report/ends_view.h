/* Points that differ only in their kind of ends, set out as curves for the line chart. */
#ifndef BENCH_REPORT_ENDS_VIEW_H
#define BENCH_REPORT_ENDS_VIEW_H

#include "bench/results/results.h"

/* A family at its largest size makes one curve, along which `side` is 2 to the power of the kind.
 * It is empty unless the run has two kinds. The measurements stay those of the results. */
struct points ends_view(const struct results *results);
void ends_view_free(struct points *view);

#endif
