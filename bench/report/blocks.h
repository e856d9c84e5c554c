/* The parts of a report, which only this folder uses. */
#ifndef BENCH_REPORT_BLOCKS_H
#define BENCH_REPORT_BLOCKS_H

#include "bench/report/report.h"

/* conclusions.c: A report's conclusions and warnings as plain sentences, and its words for figures.
 */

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

/* cross_check.c: Which solvers agreed, on how many mazes, and the hashes of their answers. */

void add_cross_check(struct document *document, const struct results *results);

/* lesson.c: What a run shows about the three classic algorithms, with the user's own solvers beside
 * them. */

/* The largest size of the family that serves as the example. It is NULL, and there is no lesson,
 * unless a classic and another featured solver were timed there, in process and from corner to
 * corner. */
const struct point *lesson_point(const struct results *results);

/* Walls and cells that are never reached cause no work, so counts are divided by the visits. */
static inline double per_visit(double count, const struct work *work)
{
    return work->expanded > 0 ? count / work->expanded : 0;
}

/* These need a lesson. Free the strings. */
char *lesson_lead(const struct results *results);
struct table lesson_table(const struct results *results);
/* A competitor's complexity and its measured growth, as far as they are known. */
char *growth_label(const struct results *results, size_t who);
/* Why each classic takes the time that it does. */
void add_explanations(struct document *document, const struct results *results);
/* Answers what a reader will ask, where this run gives cause to. */
void add_surprises(struct document *document, const struct results *results);

/* result_tables.c: The tables of a report, in no particular format. */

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

/* pictures.c: A picture of each family of a result, and a line about it, for the page and the
 * charts. */

/* A PNG in base64; empty for a family that this release does not know. Free these. */
char *point_picture(const struct point *point);
char *point_summary(const struct point *point);

/* Writes plot/maze-N.png for each family, where gnuplot can read them. */
void write_pictures(struct out_folder *out, const struct results *results);
/* That N for a family, or 0 if it has no picture. */
size_t picture_number(const struct results *results, const char *family);

/* looks.c: Each competitor's colour and point shape in the charts. */

struct look {
    uint32_t colour; /* 0xRRGGBB */
    int point_type;  /* gnuplot's */
};

/* Fills one look for each competitor. The solvers that ship always get the same one. Any other name
 * gets one by its hash, and the next free one if that is taken. */
void choose_looks(const struct results *results, struct look *looks);

/* short_names.c: Names cut to fit a chart, and still distinct. */

/* One for each competitor, and one for each point's family. Free them. */
struct names short_competitor_names(const struct results *results);
struct names short_family_names(struct selection points);

#endif
