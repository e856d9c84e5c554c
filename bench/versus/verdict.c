#include "bench/versus/versus.h"

static double percent(double logarithm)
{
    return 100 * expm1(logarithm);
}

static struct estimate change_at(struct series blocks, double allowance, double tail)
{
    double count = (double)blocks.count, mean = 0, squares = 0;
    for (size_t i = 0; i < blocks.count; i++)
        mean += blocks.value[i] / count;
    for (size_t i = 0; i < blocks.count; i++)
        squares += pow(blocks.value[i] - mean, 2);
    double error = sqrt(squares / (count - 1) / count);
    double margin = t_critical(tail, blocks.count - 1) * error + log1p(allowance / 100);
    return (struct estimate){percent(mean), percent(mean - margin), percent(mean + margin)};
}

/* People ask after every edit, so false alarms must be rare. A run tends to stop when its blocks
 * happen to agree, so a nominal 99% would cover less. */
struct estimate change_over(struct series blocks, double allowance)
{
    return change_at(blocks, allowance, 0.0025);
}

enum versus_verdict verdict_on(struct estimate change, double threshold)
{
    if (change.low > 0 && change.value > threshold)
        return VERSUS_SLOWER;
    if (change.high < 0 && change.value < -threshold)
        return VERSUS_FASTER;
    return change.low >= -threshold && change.high <= threshold ? VERSUS_SAME : VERSUS_UNCLEAR;
}

/* Looking after every block gives chance many tries, so stopping early asks for a 99.8% interval
 * that lies wholly on one side of the threshold. */
bool is_settled(struct series blocks, struct versus_rules rules)
{
    enum { LEAST_TO_STOP = 6 };
    const double strict_tail = 0.001;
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
