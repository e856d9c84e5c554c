/* Draws the charts with gnuplot. */
#ifndef BENCH_REPORT_CHARTS_H
#define BENCH_REPORT_CHARTS_H

#include "bench/report/chart_data.h"
#include "core/out_folder.h"

struct chart_options {
    const char *scripts; /* a folder of scripts that replace the built-in ones, or NULL */
    bool wants_pdf;
};

/* The last is in one column, and only for the page. */
enum image { PNG, SVG, PDF, PHONE_SVG, IMAGES };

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

#endif
