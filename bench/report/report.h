/* Turns results into a summary for the terminal, charts, report.html and report.md. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include "bench/results/results.h"
#include "core/files.h"

/* The conclusions, the warnings and the ranked tables. */
void print_results(const struct results *results);

/* Dies, saying how to get it, if gnuplot is missing. */
void need_gnuplot(void);

/* Writes the report into `folder`, and adds a line that names each file to `written`. `scripts` is
 * a folder of edited gnuplot scripts, or NULL. */
void report_write(const struct results *results, const char *folder, const char *scripts,
                  struct buffer *written);

/* Removes a report that no longer shows the folder's result. */
void report_remove(const char *folder);

#endif
