/* What every chart's data starts from; scripts/style.gp describes the variables. Text goes into
 * arrays of escaped strings, and the data block holds nothing but numbers. */
#ifndef BENCH_REPORT_CANVAS_H
#define BENCH_REPORT_CANVAS_H

#include "bench/report/charts.h"
#include "bench/results/ranking.h"

struct canvas {
    struct buffer *out, *rows; /* the variables, and the data block */
    const struct results *results;
    enum chart_kind kind;
    const struct points *points;
    struct selection panels; /* each family's largest point */
    struct standing *standing;
    size_t solvers; /* those that are drawn, which `standing` holds in ranked order */
};

/* Takes over `text`, and returns its width. */
size_t set_chart_text(struct buffer *out, const char *array, size_t index, char *text);
/* These two define the competitors and the panels. A title names the side unless it is a curve's.
 */
void add_chart_competitors(const struct canvas *canvas, size_t panels);
void add_chart_panels(const struct canvas *canvas, bool has_curves);
void add_chart_row(const struct canvas *canvas, size_t panel, size_t solver, double side,
                   struct estimate value);

/* Per maze or per cell, as the chart requires. */
struct estimate charted_time(const struct canvas *canvas, const struct point *point, size_t who);
/* Whether the point's family was run at other sides too. */
bool is_on_curve(const struct points *points, const struct point *point);

#endif
