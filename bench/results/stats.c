#include "bench/results/stats.h"

#include "core/fail.h"
#include "core/prng.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { RESAMPLES = 2000 };

static int ascending(const void *a, const void *b)
{
    double left = *(const double *)a, right = *(const double *)b;
    return (left > right) - (left < right);
}

static double *sorted_copy(struct series series)
{
    double *sorted = xcalloc(series.count, sizeof *sorted);
    memcpy(sorted, series.value, series.count * sizeof *sorted);
    qsort(sorted, series.count, sizeof *sorted, ascending);
    return sorted;
}

static double sorted_quantile(const double *sorted, size_t count, double share)
{
    double position = share * (double)(count - 1);
    size_t below = (size_t)position, above = below + 1 < count ? below + 1 : below;
    return sorted[below] + (sorted[above] - sorted[below]) * (position - (double)below);
}

double quantile(struct series series, double share)
{
    double *sorted = sorted_copy(series);
    double value = sorted_quantile(sorted, series.count, share);
    free(sorted);
    return value;
}

double median(struct series series)
{
    return quantile(series, 0.5);
}

double robust_deviation(struct series series)
{
    double centre = median(series), *distance = xcalloc(series.count, sizeof *distance);
    for (size_t i = 0; i < series.count; i++)
        distance[i] = fabs(series.value[i] - centre);
    double deviation = 1.4826 * median((struct series){distance, series.count});
    free(distance);
    return deviation;
}

/* Counting how often each sorted value is drawn finds a resample's median without a sort. */
static double resampled_median(const double *sorted, size_t count, size_t *drawn, struct prng *prng)
{
    memset(drawn, 0, count * sizeof *drawn);
    for (size_t i = 0; i < count; i++)
        drawn[prng_below(prng, (uint32_t)count)]++;
    size_t at = 0, seen = drawn[0];
    while (seen <= (count - 1) / 2)
        seen += drawn[++at];
    double lower = sorted[at];
    while (seen <= count / 2)
        seen += drawn[++at];
    return (lower + sorted[at]) / 2;
}

struct estimate bootstrap_medians(const struct series *groups, size_t count)
{
    struct prng prng = {1026};
    double value = 0, means[RESAMPLES] = {0};
    for (const struct series *group = groups; group < groups + count; group++) {
        double *sorted = sorted_copy(*group);
        size_t *drawn = xcalloc(group->count, sizeof *drawn);
        value += sorted_quantile(sorted, group->count, 0.5) / (double)count;
        for (size_t i = 0; i < RESAMPLES; i++)
            means[i] += resampled_median(sorted, group->count, drawn, &prng) / (double)count;
        free(drawn);
        free(sorted);
    }
    qsort(means, RESAMPLES, sizeof *means, ascending);
    return (struct estimate){value, fmin(value, sorted_quantile(means, RESAMPLES, 0.025)),
                             fmax(value, sorted_quantile(means, RESAMPLES, 0.975))};
}

struct trimmed trimmed_mean(struct series series)
{
    double *sorted = sorted_copy(series);
    size_t count = series.count, cut = count / 5, kept = count - 2 * cut;
    double mean = 0, clamped_mean = 0, squares = 0;
    for (size_t i = cut; i < count - cut; i++)
        mean += sorted[i] / (double)kept;
    for (size_t i = 0; i < count; i++) {
        sorted[i] = fmin(fmax(sorted[i], sorted[cut]), sorted[count - cut - 1]);
        clamped_mean += sorted[i] / (double)count;
    }
    for (size_t i = 0; i < count; i++)
        squares += pow(sorted[i] - clamped_mean, 2);
    free(sorted);
    return (struct trimmed){mean, kept > 1 ? squares / (double)(kept * (kept - 1)) : 0};
}

/* P(|t| < sqrt(degrees) * tan(angle)). For whole degrees it is a finite series in the cosine. */
static double t_within(double angle, size_t degrees)
{
    bool is_odd = degrees % 2 == 1;
    double cosine = cos(angle), term = is_odd ? cosine : 1, sum = 0;
    for (size_t power = is_odd; power + 2 <= degrees; power += 2) {
        sum += term;
        term *= cosine * cosine * (double)(power + 1) / (double)(power + 2);
    }
    return is_odd ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

double t_critical(double tail, size_t degrees)
{
    double low = 0, high = M_PI_2;
    for (int step = 0; step < 60; step++) {
        double middle = (low + high) / 2;
        *(t_within(middle, degrees) < 1 - 2 * tail ? &low : &high) = middle;
    }
    return sqrt((double)degrees) * tan(low);
}

struct estimate fit_exponent(const double *x, const double *y, size_t count)
{
    double mean_x = 0, mean_y = 0, xx = 0, xy = 0, yy = 0;
    for (size_t i = 0; i < count; i++) {
        mean_x += log(x[i]) / (double)count;
        mean_y += log(y[i]) / (double)count;
    }
    for (size_t i = 0; i < count; i++) {
        double dx = log(x[i]) - mean_x, dy = log(y[i]) - mean_y;
        xx += dx * dx;
        xy += dx * dy;
        yy += dy * dy;
    }
    double slope = xy / xx, residual = fmax(0, yy - slope * xy) / (double)(count - 2);
    double margin = t_critical(0.025, count - 2) * sqrt(residual / xx);
    return (struct estimate){slope, slope - margin, slope + margin};
}
