/* A report's conclusions and warnings as plain sentences, and its words for figures. */
#ifndef BENCH_REPORT_CONCLUSIONS_H
#define BENCH_REPORT_CONCLUSIONS_H

#include "bench/report/document.h"
#include "bench/results/ranking.h"
#include "core/files.h"
#include "core/text.h"

/* Who wins where, and by how much. */
void add_conclusions(struct document *document, const struct results *results);
/* What a reader must know before trusting them: faults, caps, noise, an interruption. */
void add_warnings(struct document *document, const struct results *results);
/* Says what a ranking over these points covers. Free it. */
char *ranking_caption(const struct results *results, const struct points *points);

/* Whether some time has too few rounds for an interval. */
bool has_few_rounds(const struct results *results);

struct words status_words(enum status status);
struct words ratio_words(double ratio); /* 2.31x */
/* Against the fastest at a point, for every chart and table alike: 2.31x, or ~1.02x if unclear. */
struct words lag_words(const struct point *point, size_t who, size_t fastest);
struct words work_words(double per_cell);                     /* 5.41, or <0.01 */
struct words memory_words(double bytes, bool is_lower_bound); /* at least 4.50 MiB */
struct words interval_words(struct estimate estimate);        /* 2.20 to 2.45 */

#endif
