/* Which solvers agreed, on how many mazes, and the hashes of their answers. */
#ifndef BENCH_REPORT_CROSS_CHECK_H
#define BENCH_REPORT_CROSS_CHECK_H

#include "bench/report/document.h"
#include "bench/results/results.h"

void add_cross_check(struct document *document, const struct results *results);

#endif
