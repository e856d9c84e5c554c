/* The comparison of two runs. One JSON object holds it, for `diff --json`, the terminal, bench.json
 * and the report alike. docs/benchmarks.md gives its keys. */
#ifndef BENCH_REPORT_DIFF_REPORT_H
#define BENCH_REPORT_DIFF_REPORT_H

#include "bench/report/document.h"
#include "bench/results/diff.h"
#include "core/files.h"
#include "core/json.h"
#include "core/table.h"

/* Whether a new run of this kind and problem can be compared with `before`. */
bool is_comparable(const struct results *before, bool whole_process, const char *problem,
                   struct rules rules, struct error *error);

/* Returns NULL if the runs cannot be compared. `threshold` is in per cent. */
json_t *compare_runs(const struct results *before, const struct results *after, double threshold,
                     struct error *error);

/* Prints the warnings, and the table or the JSON. Returns the exit status. */
int print_comparison(const json_t *comparison, bool as_json);

/* What a report says of a stored comparison. It takes any JSON, since that may have been edited. */
void add_baseline(struct document *document, const json_t *baseline);

#endif
