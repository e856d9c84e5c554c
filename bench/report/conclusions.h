/* The sentences and tables of a report, in no particular format. */
#ifndef BENCH_REPORT_CONCLUSIONS_H
#define BENCH_REPORT_CONCLUSIONS_H

#include "bench/results/ranking.h"
#include "core/files.h"
#include "core/table.h"
#include "core/text.h"

/* Who wins where, and by how much. */
struct names conclusions(const struct results *results);
/* What a reader must know before trusting them: faults, caps, noise, an interruption. */
struct names warnings(const struct results *results);
/* Says what a ranking over these points covers. Free it. */
char *ranking_caption(const struct results *results, const struct points *points);

struct words status_words(enum status status);
struct words ratio_words(double ratio);                /* 2.31x */
struct words interval_words(struct estimate estimate); /* 2.20 to 2.45 */

struct table ranking_table(const struct results *results, const struct points *points);
#define RATIO_CAPTION "Times as long as the first in the ranking, with 95% intervals"
/* Time a cell at each family's largest side, and each entrant's ratio to the overall leader. */
struct table family_table(const struct results *results);
struct table ratio_table(const struct results *results);
struct table growth_table(const struct results *results);
struct table detail_table(const struct results *results, const struct points *points);
struct table machine_table(const struct results *results);

#endif
