/* Names cut to fit a chart, and still distinct. */
#ifndef BENCH_REPORT_SHORT_NAMES_H
#define BENCH_REPORT_SHORT_NAMES_H

#include "bench/results/ranking.h"
#include "core/files.h"

/* One for each competitor, and one for each point's family. Free them. */
struct names short_competitor_names(const struct results *results);
struct names short_family_names(struct selection points);

#endif
