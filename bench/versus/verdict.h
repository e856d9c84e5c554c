/* What the blocks of a paired run say. docs/your-solver.md explains the rules. */
#ifndef BENCH_VERSUS_VERDICT_H
#define BENCH_VERSUS_VERDICT_H

#include "bench/results/stats.h"

#include <stdbool.h>

enum versus_verdict { VERSUS_UNCLEAR, VERSUS_SAME, VERSUS_FASTER, VERSUS_SLOWER, VERSUS_WRONG };

/* Fewer blocks give no interval worth the name. */
enum { LEAST_BLOCKS = 3 };

/* Both are in per cent. */
struct versus_rules {
    double threshold;
    double allowance; /* for code that could not be built in several layouts */
};

/* `blocks` holds each block's mean logarithm of NEW's time over OLD's. The change is in per cent,
 * with a 99% interval that the allowance has widened. */
struct estimate change_over(struct series blocks, double allowance);

enum versus_verdict verdict_on(struct estimate change, double threshold);

/* Whether more blocks would hardly alter the verdict. */
bool is_settled(struct series blocks, struct versus_rules rules);

#endif
