/* report.html: one file, which fetches nothing. */
#ifndef BENCH_REPORT_HTML_PAGE_H
#define BENCH_REPORT_HTML_PAGE_H

#include "bench/report/charts.h"

void add_page(struct buffer *out, const struct results *results, const char *title,
              const struct chart charts[CHART_COUNT], const char *markdown);

#endif
