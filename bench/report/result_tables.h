/* The tables of a report, in no particular format. */
#ifndef BENCH_REPORT_RESULT_TABLES_H
#define BENCH_REPORT_RESULT_TABLES_H

#include "bench/results/results.h"
#include "core/table.h"

struct table ranking_table(const struct results *results, const struct points *points);
#define RATIO_CAPTION                                                                              \
    "Times as long as the fastest on each family, with 95% intervals; ~ is no clear difference"
/* Time per cell at each family's largest side, and each competitor's ratio to the fastest there. */
struct table family_table(const struct results *results);
struct table ratio_table(const struct results *results);
#define QUERY_CAPTION "Median time per query"
struct table query_table(const struct results *results, const struct points *points);
struct table growth_table(const struct results *results);
struct table detail_table(const struct results *results, const struct points *points);
/* What each competitor is, and its name in the charts. */
struct table competitor_table(const struct results *results);
struct table machine_table(const struct results *results);

#endif
