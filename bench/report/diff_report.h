/* The comparison of two runs, for the terminal. */
#ifndef BENCH_REPORT_DIFF_REPORT_H
#define BENCH_REPORT_DIFF_REPORT_H

#include "bench/results/diff.h"

/* Prints the changes and any warnings, and returns the exit status. */
int print_diff(const struct results *before, const struct results *after, double threshold);

#endif
