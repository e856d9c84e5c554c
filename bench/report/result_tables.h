/* The tables of a report, in no particular format. */
#ifndef BENCH_REPORT_RESULT_TABLES_H
#define BENCH_REPORT_RESULT_TABLES_H

#include "bench/results/results.h"
#include "core/table.h"

struct table ranking_table(const struct results *results, const struct points *points);
/* The time at each family's largest side, and each competitor's ratio to the fastest there. */
struct table time_table(const struct results *results, const struct points *points);
struct table ratio_table(const struct results *results);
struct table preparation_table(const struct results *results);
struct table inexact_table(const struct results *results);
struct table growth_table(const struct results *results);
struct table detail_table(const struct results *results);
/* What each competitor is, and its name in the charts. */
struct table competitor_table(const struct results *results);
struct table machine_table(const struct results *results);

#endif
