/* What the files of a report by 1.0.0 look like. That release kept no record of them. The words
 * here are its own, and must not follow later changes to the report. */
#ifndef BENCH_REPORT_OLD_REPORT_H
#define BENCH_REPORT_OLD_REPORT_H

#include "core/buffer.h"

/* A recogniser for the pages, the charts and the files in plot/. */
bool is_from_old_report(const struct buffer *text, const char *path);

#endif
