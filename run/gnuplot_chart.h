/* Recognising a chart that gnuplot drew for us, in a folder that has no record of it. */
#ifndef RUN_GNUPLOT_CHART_H
#define RUN_GNUPLOT_CHART_H

#include "core/own_file.h"

/* An SVG must be gnuplot's, and satisfy `has_our_words`. A PNG shows no words, so it must lie
 * beside such an SVG of its own name, and be `png_scale` times as large. */
bool is_gnuplot_chart(const struct buffer *text, const char *path, recogniser *has_our_words,
                      double png_scale);

#endif
