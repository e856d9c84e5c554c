/* Each competitor's colour and point shape in the charts. */
#ifndef BENCH_REPORT_LOOKS_H
#define BENCH_REPORT_LOOKS_H

#include "bench/results/results.h"

struct look {
    uint32_t colour; /* 0xRRGGBB */
    int point_type;  /* gnuplot's */
};

/* Fills one look for each competitor. The solvers that ship always get the same one. Any other name
 * gets one by its hash, and the next free one if that is taken. */
void choose_looks(const struct results *results, struct look *looks);

#endif
