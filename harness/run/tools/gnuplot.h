/* Draws one picture with gnuplot. */
#ifndef RUN_TOOLS_GNUPLOT_H
#define RUN_TOOLS_GNUPLOT_H

#include "core/buffer.h"

/* gnuplot runs inside `folder` and draws to standard output, so no user's path ever reaches it. */
struct plot {
    const char *folder;
    const char *settings;      /* gnuplot statements, run first */
    const char *data, *script; /* files in the folder, loaded in this order */
};

/* Adds the picture to `image`. On failure the error holds the cause. */
bool gnuplot_draw(const struct plot *plot, struct buffer *image, struct error *error);

/* Draws with an embedded script, as a PNG and as an SVG. */
enum { CHART_FORMATS = 2 };
bool draw_both_formats(const char *script, const struct buffer *data,
                       struct buffer image[CHART_FORMATS], struct error *error);

#endif
