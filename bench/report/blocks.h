/* The parts of a report, which only this folder uses. */
#ifndef BENCH_REPORT_BLOCKS_H
#define BENCH_REPORT_BLOCKS_H

#include "bench/report/report.h"

enum quantity { TIME, TIME_PER_CELL, STEPS_PER_VISIT, LAG, WORK_DONE, PEAK_MEMORY };

enum chart_kind {
    CHART_CLASSICS,
    CHART_STEPS_BY_SIZE,
    CHART_STEPS_BY_COST,
    CHART_COSTS,
    CHART_RUNTIME,
    CHART_PER_CELL,
    CHART_HEAT_MAP,
    CHART_WORK,
    CHART_MEMORY,
    CHART_PROCESSES,
    CHART_ENDS,
    CHART_LENGTHS,
    CHART_COUNT,
};

extern const struct chart_type {
    const char *name; /* of its files, without a suffix */
    const char *heading;
    enum quantity quantity;
    enum section section;
    /* What its curves run along. Without that, or with one point in each panel, it has none. */
    const char *axis;
    bool is_of_lesson; /* it shows only the featured solvers */
} chart_types[CHART_COUNT];

/* The last is in one column, and only for the page. */
enum chart_image { PNG, SVG, PDF, PHONE_SVG, IMAGES };

/* From the shortest report to the longest. */
enum format { TERMINAL, MARKDOWN, PAGE };

/* A report in the making, with what many of its parts need to know. */
struct report {
    const struct results *results;
    struct points largest;                    /* of the main points */
    struct standing *standing;                /* over those */
    const struct point *lesson;               /* see lesson_point */
    struct buffer chart[CHART_COUNT][IMAGES]; /* empty where there is nothing to draw */
    enum format format;
    struct buffer text;
};

/* document.c: A report is a row of blocks, written once for all three formats. Blocks take plain
 * text, and each format escapes it. */

/* How the page shows a paragraph. */
enum tone { PLAIN, LEAD, ASIDE, EVIDENCE, WARNING, GOOD_NEWS, BAD_NEWS };

PRINTF_LIKE(3) void add_paragraph(struct report *report, enum tone tone, const char *format, ...);
/* Takes over the table. One without rows adds nothing. The caption may be NULL. */
void add_table(struct report *report, const char *caption, struct table table);
/* Only the page has the passages of embedded/report.html. They hold its headings, its folds and
 * the explanations that are the same in every run. */
void add_passage(struct report *report, const char *name);

/* conclusions.c: A report's conclusions and warnings as sentences, and its words for figures. */

/* Who wins where, and by how much. */
void add_conclusions(struct report *report);
/* What a reader must know before trusting them: faults, caps, noise, an interruption. */
void add_warnings(struct report *report);
/* Says what a ranking over these points covers. */
void add_scope(struct buffer *out, struct points largest);

/* Whether some time has too few rounds for an interval. */
bool has_few_rounds(const struct results *results);

struct words status_words(enum status status);
struct words ratio_words(double ratio); /* 2.31x */
/* Against the fastest at a point, for every chart and table alike: 2.31x, or ~1.02x if unclear. */
struct words lag_words(const struct point *point, size_t who, size_t fastest);
struct words work_words(double per_cell);                     /* 5.41, or <0.01 */
struct words memory_words(double bytes, bool is_lower_bound); /* at least 4.50 MiB */
struct words interval_words(struct estimate estimate);        /* 2.20 to 2.45 */
/* Follows a family's name: `before` and 64x64, or nothing unless the point is square. */
struct words size_suffix(const struct point *point, const char *before);

/* In cross_check.c. Which solvers agreed, on how many mazes, and the hashes of their answers. */
void add_cross_check(struct report *report);

/* In diff_report.c. What a report says of a stored comparison, which may have been edited. */
void add_baseline(struct report *report, const json_t *baseline);

/* lesson.c: What a run shows about the three classic algorithms, beside the user's own solvers. */

/* The largest size of the family that serves as the example. It is NULL, and there is no lesson,
 * unless a classic and another featured solver were timed there, in process and from corner to
 * corner. */
const struct point *lesson_point(const struct results *results);

/* Walls and cells that are never reached cause no work, so counts are divided by the visits. */
static inline double per_visit(double count, const struct work *work)
{
    return work->expanded > 0 ? count / work->expanded : 0;
}

/* These need a lesson. The first says how the solvers compare there, in a sentence and a table. */
void add_comparison(struct report *report);
/* A competitor's complexity and its measured growth, as far as they are known. */
struct words growth_label(const struct report *report, size_t who);
/* Why each classic takes the time that it does. */
void add_explanations(struct report *report);
/* Answers what a reader will ask, where this run gives cause to. */
void add_surprises(struct report *report);

/* result_tables.c: The tables of a report, in no particular format. */

void add_ranking(struct report *report, const struct points *points);
/* The times at each family's largest side, and their ratios. The page has charts instead. */
void add_times(struct report *report);
/* The solvers that prepare, and then the inexact ones. */
void add_trade_offs(struct report *report);
struct table growth_table(const struct report *report);
struct table detail_table(const struct results *results);
/* What each competitor is, and its name in the charts. */
struct table competitor_table(const struct results *results);
struct table machine_table(const struct results *results);

/* pictures.c: A picture of each family of a result, for the page and the charts. */

/* Adds each to the page, with a line about it. */
void add_pictures(struct report *report);
/* Writes plot/maze-N.png for each family, where gnuplot can read them. */
void write_pictures(struct out_folder *out, struct points largest);
/* That N for a family, or 0 if it has no picture. */
size_t picture_number(struct points largest, const char *family);

/* chart_entries.c: The figure that a chart shows for one competitor at one point. */

struct entry {
    struct estimate value; /* 0 if there is nothing to draw */
    struct words label;    /* curves have no use for it */
};

struct entry entry_at(const struct results *results, enum quantity quantity,
                      const struct point *point, size_t who);
/* One bar for all families, since memory hardly depends on the family. */
struct entry memory_entry(const struct results *results, struct points families, size_t who);

/* chart_data.c: The data from which gnuplot draws each chart. */

/* Adds the variables that scripts/style.gp describes. Returns the script that draws them, or NULL
 * if there is nothing to draw. */
const char *add_chart_data(struct buffer *out, const struct report *report, enum chart_kind kind);

/* charts.c: Draws the charts with gnuplot. */

/* Dies if a file of the user's has a name that the charts may need. */
void claim_charts(struct out_folder *out, struct chart_options options);
/* Leaves the scripts and their data in FOLDER/plot, where gnuplot alone can draw them again. */
void draw_charts(struct report *report, struct out_folder *out, struct chart_options options);
/* Frees the images. Where one is empty, an earlier file is removed. */
void publish_charts(struct report *report, struct out_folder *out);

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
struct names short_family_names(struct points points);

#endif
