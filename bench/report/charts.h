/* Draws the charts with gnuplot. */
#ifndef BENCH_REPORT_CHARTS_H
#define BENCH_REPORT_CHARTS_H

#include "bench/report/chart_types.h"
#include "bench/results/results.h"
#include "core/out_folder.h"

/* Empty when the results hold nothing for it. */
struct chart {
    struct buffer png, svg;
    struct buffer phone_svg; /* in one column, for the page */
};

/* Dies if a file of the user's has a name that draw_charts may need. */
void claim_plot_folder(struct out_folder *out, const char *scripts);

/* Leaves the scripts and their data in FOLDER/plot, from where gnuplot alone can draw them again.
 * A script in the folder `scripts`, unless that is NULL, replaces the built-in one of its name. */
void draw_charts(struct chart charts[CHART_COUNT], const struct results *results,
                 struct out_folder *out, const char *scripts);

/* Adds the gnuplot variables and data of a chart. Returns the script that draws them, or NULL if
 * there is nothing to draw. */
const char *add_chart_data(struct buffer *out, const struct results *results, enum chart_kind kind);

#endif
