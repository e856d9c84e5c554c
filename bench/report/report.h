/* Reporting a benchmark. */
#ifndef BENCH_REPORT_REPORT_H
#define BENCH_REPORT_REPORT_H

#include "bench/results/results.h"

/* document.c: A report is a row of blocks, written once for all three formats. Blocks take plain
 * text, and each format escapes it. */

/* From the shortest report to the longest. */
enum format { TERMINAL, MARKDOWN, PAGE };

struct document {
    enum format format;
    struct buffer text;
};

/* How the page shows a paragraph. */
enum tone { PLAIN, LEAD, ASIDE, EVIDENCE, WARNING, GOOD_NEWS, BAD_NEWS };

/* Takes over the text, and adds nothing if it is NULL. */
void add_paragraph(struct document *document, enum tone tone, char *text);
/* Takes over the caption, which may be NULL, and the table. One without rows adds nothing. */
void add_table(struct document *document, char *caption, struct table table);
/* Only the page has the passages of embedded/report.html. They hold its headings, its folds and
 * the explanations that are the same in every run. */
void add_passage(struct document *document, const char *name);

/* chart_entries.c: The figure that a chart shows for one competitor at one point. */

enum quantity { TIME, TIME_PER_CELL, STEPS_PER_VISIT, LAG, WORK_DONE, PEAK_MEMORY };

struct charted {
    const struct results *results;
    enum quantity quantity;
    struct selection panels; /* memory is one figure for them all */
};

struct entry {
    struct estimate value; /* 0 if there is nothing to draw */
    char *label;           /* free it; curves have no use for it */
};

struct entry entry_at(const struct charted *chart, const struct point *point, size_t who);

/* chart_data.c: The charts that a report may have, and the data from which gnuplot draws each. */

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

/* Adds the variables that scripts/style.gp describes. Returns the script that draws them, or NULL
 * if there is nothing to draw. */
const char *add_chart_data(struct buffer *out, const struct results *results, enum chart_kind kind);

/* charts.c: Draws the charts with gnuplot. */

struct chart_options {
    const char *scripts; /* a folder of scripts that replace the built-in ones, or NULL */
    bool wants_pdf;
};

/* The last is in one column, and only for the page. */
enum chart_image { PNG, SVG, PDF, PHONE_SVG, IMAGES };

/* Empty when the results hold nothing for it. */
struct chart {
    struct buffer image[IMAGES];
};

/* Dies if a file of the user's has a name that the charts may need. */
void claim_charts(struct out_folder *out, struct chart_options options);
/* Leaves the scripts and their data in FOLDER/plot, from where gnuplot alone can draw them again.
 */
void draw_charts(struct chart charts[CHART_COUNT], const struct results *results,
                 struct out_folder *out, struct chart_options options);
/* Frees the images. Where one is empty, an earlier file is removed. */
void publish_charts(struct chart charts[CHART_COUNT], struct out_folder *out);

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

/* What a report says of a stored comparison. It takes any JSON, since that may have been edited. */
void add_baseline(struct document *document, const json_t *baseline);

/* report.c: Turns results into a summary for the terminal, charts, report.html and report.md. */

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
