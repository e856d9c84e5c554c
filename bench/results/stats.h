/* The statistics behind reports and diffs. The same samples always give the same figures. */
#ifndef BENCH_RESULTS_STATS_H
#define BENCH_RESULTS_STATS_H

#include <stddef.h>

/* A figure with its 95% interval. */
struct estimate {
    double value, low, high;
};

/* Never empty. */
struct series {
    const double *value;
    size_t count;
};

/* Interpolates between neighbours; `share` runs from 0 to 1. */
double quantile(struct series series, double share);
double median(struct series series);
/* The median absolute deviation, scaled to match the standard deviation of normal data. */
double robust_deviation(struct series series);

/* Fewer values give no interval: their estimate's ends are its value. */
enum { LEAST_FOR_INTERVAL = 5 };

/* The mean of the groups' medians; for one group, its median. Each median's interval lies between
 * two of its group's values. */
struct estimate mean_of_medians(const struct series *groups, size_t count);

struct trimmed {
    double mean, variance; /* the variance is the mean's own, and 0 for a single value */
};

/* Drops a fifth of the values at each end. The variance is Yuen's. */
struct trimmed trimmed_mean(struct series series);

/* The value that Student's t passes with probability `tail`, which is below one half. */
double t_critical(double tail, size_t degrees);

/* The exponent b of y = a * x^b, by least squares on logarithms. It needs three points. */
struct estimate fit_exponent(const double *x, const double *y, size_t count);

#endif
