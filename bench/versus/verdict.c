#include "bench/versus/verdict.h"

#include <math.h>

static double percent(double logarithm)
{
    return 100 * expm1(logarithm);
}

/* The mean is trimmed, since a burst of noise can spoil a whole block. */
static struct estimate change_at(struct series blocks, double allowance, double tail)
{
    struct trimmed trimmed = trimmed_mean(blocks);
    double margin =
        t_critical(tail, trimmed.degrees) * sqrt(trimmed.variance) + log1p(allowance / 100);
    return (struct estimate){percent(trimmed.mean), percent(trimmed.mean - margin),
                             percent(trimmed.mean + margin)};
}

/* A run tends to stop when its blocks happen to agree, so a nominal 95% would cover only about 90%. */
struct estimate change_over(struct series blocks, double allowance)
{
    return change_at(blocks, allowance, 0.0075);
}

enum versus_verdict verdict_on(struct estimate change, double threshold)
{
    if (change.low > 0 && change.value > threshold)
        return VERSUS_SLOWER;
    if (change.high < 0 && change.value < -threshold)
        return VERSUS_FASTER;
    return change.low >= -threshold && change.high <= threshold ? VERSUS_SAME : VERSUS_UNCLEAR;
}

/* Looking after every block gives chance many tries, so stopping early asks for a 99.9% interval
 * that lies wholly on one side of the threshold. */
bool is_settled(struct series blocks, struct versus_rules rules)
{
    enum { LEAST_TO_STOP = 6 };
    const double strict_tail = 0.0005;
    if (blocks.count < LEAST_TO_STOP)
        return false;
    struct estimate sure = change_at(blocks, rules.allowance, strict_tail),
                    bare = change_at(blocks, 0, strict_tail);
    bool is_same = verdict_on(sure, rules.threshold) == VERSUS_SAME;
    /* No number of blocks narrows the allowance. */
    bool is_within_allowance = bare.low > -rules.allowance && bare.high < rules.allowance &&
                               rules.allowance > rules.threshold;
    return sure.low > rules.threshold || sure.high < -rules.threshold || is_same ||
           is_within_allowance;
}
