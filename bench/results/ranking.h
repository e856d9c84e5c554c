/* What a run's samples say: medians, ratios, the ranking, growth and noise. */
#ifndef BENCH_RESULTS_RANKING_H
#define BENCH_RESULTS_RANKING_H

#include "bench/results/results.h"
#include "bench/results/stats.h"

/* Median seconds per maze, of a timed measurement. */
struct estimate time_of(const struct measurement *measurement);
double median_time(const struct measurement *measurement);

/* Points that belong to a result. */
struct selection {
    const struct point **point;
    size_t count;
};

/* Each family's largest side at which anyone was timed, or its first if nobody was. */
struct selection largest_points(const struct results *results, const struct points *points);
/* A family's points, smallest first. */
struct selection family_points(const struct points *points, const char *family);
void selection_free(struct selection *selection);

/* Two copies of one solver can differ by this much, just by where the linker put their loops. More
 * rounds do not average that out, so a smaller difference is never called clear. */
#define LAYOUT_ALLOWANCE 0.08

struct ratio {
    struct estimate estimate;
    size_t points;     /* at which both were timed; with none there is no estimate */
    bool has_interval; /* there were enough rounds */
    bool is_clear;
};

/* How many times as long `who` takes as `other`: the median of their ratios round by round at each
 * point, and the geometric mean of those. */
struct ratio ratio_of(struct selection selection, size_t who, size_t other);

/* The competitor whose worst ratio to another at this point is best, or the count of competitors if
 * nobody was timed. Going by ratios and not by medians lets the ratios to it start at 1. */
size_t fastest_at(const struct results *results, const struct point *point);
/* Never under 1. Paired ratios can go round in a circle, and then those in it count as tied. */
struct ratio ratio_to_fastest(const struct point *point, size_t who, size_t fastest);

struct standing {
    size_t who;
    size_t points;   /* at which it was timed */
    double per_cell; /* seconds: the geometric mean over those points */
    double lag;      /* the mean logarithm of its ratio to each point's fastest */
};

/* One for each competitor: those timed at most points first, and among them the fastest. Free it.
 */
struct standing *rank_competitors(const struct results *results, struct selection selection);

/* The exponent of time against cells, over a family's five largest sides. It needs three. */
bool growth_of(const struct points *points, const char *family, size_t who,
               struct estimate *exponent);

struct noise {
    double spread;  /* of the calibration workload: 90th over 10th percentile, less 1 */
    double waiting; /* the share of samples that lost much time to other work */
    bool is_high;
};

struct noise noise_of(const struct results *results);

#endif
