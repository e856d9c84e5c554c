/* The data of the charts that have one entry for each competitor in each panel. */
#ifndef BENCH_REPORT_CHART_VALUES_H
#define BENCH_REPORT_CHART_VALUES_H

#include "bench/report/canvas.h"

/* For bars, and for the heat map. */
void add_time_data(const struct canvas *canvas);
void add_work_data(const struct canvas *canvas);
/* One panel for all families, since memory hardly depends on the family. */
void add_memory_data(const struct canvas *canvas);

#endif
