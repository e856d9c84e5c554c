#include "bench/results/results.h"

static double *sorted_copy(struct series series)
{
    double *sorted = xcalloc(series.count, sizeof *sorted);
    memcpy(sorted, series.value, series.count * sizeof *sorted);
    SORT(sorted, series.count, by_number);
    return sorted;
}

double quantile(struct series series, double share)
{
    AUTO double *sorted = sorted_copy(series);
    double position = share * (double)(series.count - 1);
    size_t below = (size_t)position, above = MIN(below + 1, series.count - 1);
    return sorted[below] + (sorted[above] - sorted[below]) * (position - (double)below);
}

double median(struct series series)
{
    return quantile(series, 0.5);
}

double robust_deviation(struct series series)
{
    double centre = median(series);
    AUTO double *distance = xcalloc(series.count, sizeof *distance);
    for (size_t i = 0; i < series.count; i++)
        distance[i] = fabs(series.value[i] - centre);
    return 1.4826 * median((struct series){distance, series.count});
}

/* The most values that can be dropped from each end while the true median still lies between the
 * rest with 95% probability. The number of values below it is Binomial(count, 1/2). */
static size_t droppable(size_t count)
{
    double exactly = pow(0.5, (double)count), at_most = exactly;
    for (size_t dropped = 0;; dropped++) {
        exactly *= (double)(count - dropped) / (double)(dropped + 1);
        at_most += exactly;
        if (at_most > 0.025)
            return dropped;
    }
}

static struct estimate median_interval(struct series series)
{
    double middle = median(series);
    if (series.count < LEAST_FOR_INTERVAL)
        return (struct estimate){middle, middle, middle};
    AUTO double *sorted = sorted_copy(series);
    size_t dropped = droppable(series.count);
    double low = sorted[dropped], high = sorted[series.count - 1 - dropped];
    /* The whole range of five values covers only 15 in 16, so it is widened. */
    double more = series.count == LEAST_FOR_INTERVAL ? 0.2 * (high - low) : 0;
    return (struct estimate){middle, low - more, high + more};
}

/* The ends are averaged too. A skewed sample's median leans the same way in every group, so an
 * interval that narrowed with the number of groups would cover less than it claims. */
struct estimate mean_of_medians(const struct series *groups, size_t count)
{
    struct estimate mean = {0};
    for (size_t i = 0; i < count; i++) {
        struct estimate own = median_interval(groups[i]);
        mean.value += own.value / (double)count;
        mean.low += own.low / (double)count;
        mean.high += own.high / (double)count;
    }
    return mean;
}

struct trimmed trimmed_mean(struct series series)
{
    AUTO double *sorted = sorted_copy(series);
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
