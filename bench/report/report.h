/* Turns results into a summary for the terminal, charts, report.html and report.md. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include "bench/report/charts.h"

/* The conclusions, the warnings and the ranked tables. */
void print_results(const struct results *results);

/* Dies, saying how to get it, if gnuplot is missing. */
void need_gnuplot(void);

/* Dies if a file of the user's has a name that a report may need. */
void report_claim(struct out_folder *out, struct chart_options options);
/* Writes the report that was claimed, and adds a line that says so to `written`. */
void report_write(const struct results *results, struct out_folder *out,
                  struct chart_options options, struct buffer *written);

/* Removes a report that no longer shows the folder's result, but for what the user has edited. */
void report_remove(struct out_folder *out);

#endif
