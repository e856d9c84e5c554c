/* Reporting a benchmark. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include "bench/results/results.h"

/* chart_data.c: The data from which gnuplot draws each chart. */

/* Adds the line that gives a gnuplot variable this text. */
void set_gnuplot_text(struct buffer *out, const char *variable, const char *text);

/* diff_report.c: The comparison of two runs. One JSON object holds it, for `diff --json`, the
 * terminal, bench.json and the report alike. docs/benchmarks.md gives its keys. */

/* Whether a new run of this kind and problem can be compared with `before`. */
bool is_comparable(const struct results *before, bool whole_process, const char *problem,
                   struct rules rules, struct error *error);

/* Returns NULL if the runs cannot be compared. `threshold` is in per cent. */
json_t *compare_runs(const struct results *before, const struct results *after, double threshold,
                     struct error *error);

/* Prints the warnings, and the table or the JSON. Returns the exit status. */
int print_comparison(const json_t *comparison, bool as_json);

/* report.c: Turns results into a summary for the terminal, charts, report.html and report.md. */

struct chart_options {
    const char *scripts; /* a folder of scripts that replace the built-in ones, or NULL */
    bool wants_pdf;
};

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
