/* The data for scripts/lines.gp: time against the side of the maze. */
#ifndef BENCH_REPORT_CHART_LINES_H
#define BENCH_REPORT_CHART_LINES_H

#include "bench/report/canvas.h"

void add_line_data(const struct canvas *canvas);

#endif
