/* What a run's samples say: medians, ratios, the ranking, growth and noise. */
#ifndef BENCH_RESULTS_RANKING_H
#define BENCH_RESULTS_RANKING_H

#include "bench/results/results.h"
#include "bench/results/stats.h"

/* Seconds per maze, of a timed measurement: the median over the rounds of the mean over the mazes.
 * The interval holds what both of them vary. */
struct estimate time_of(const struct measurement *measurement);
double median_time(const struct measurement *measurement);

/* Points that belong to a result. */
struct selection {
    const struct point **point;
    size_t count;
};

/* Each family's largest side at which anyone was timed, or its first if nobody was. Sides that only
 * some of the curves reach are left out, so that families are compared at one size. */
struct selection largest_points(const struct results *results, const struct points *points);
/* A family's points, smallest first. */
struct selection family_points(const struct points *points, const char *family);
void selection_free(struct selection *selection);
#define AUTO_SELECTION __attribute__((cleanup(selection_free))) struct selection

/* Times are given per cell of a maze, or per query where a search need not touch every cell. */
double units_in(const struct results *results, const struct point *point);
const char *unit_name(const struct results *results);

/* Two copies of one solver can differ by this much, just by where the linker put their loops. More
 * rounds do not average that out, so a smaller difference is never called clear. */
#define LAYOUT_ALLOWANCE 0.08

struct ratio {
    struct estimate estimate;
    size_t points;     /* at which both were timed; with none there is no estimate */
    bool has_interval; /* there were enough rounds */
    bool is_clear;
};

/* How many times as long `who` takes as `other`: the ratio of their times at each point, and the
 * geometric mean of those. The interval pairs them by round and by maze. */
struct ratio ratio_of(struct selection selection, size_t who, size_t other);
struct ratio ratio_at(const struct point *point, size_t who, size_t other);

/* Of the exact solvers, if any was timed. The count of competitors if nobody was. */
size_t fastest_at(const struct results *results, const struct point *point);

struct standing {
    size_t who;
    bool is_inexact;
    size_t points;   /* at which it was timed */
    double per_unit; /* seconds: the geometric mean over those points */
    double lag;      /* the mean logarithm of its ratio to each point's fastest */
};

/* One for each competitor: those timed at most points first, and among them the fastest. The
 * inexact come after the exact. Free it.
 */
struct standing *rank_competitors(const struct results *results, struct selection selection);

/* The exponent of time against cells, over a family's five largest sides. It needs three. */
bool growth_of(const struct points *points, const char *family, size_t who,
               struct estimate *exponent);

struct noise {
    double spread;             /* of the calibration workload: 90th over 10th percentile, less 1 */
    double waiting;            /* the share of samples that lost much time to other work */
    bool is_unsteady, is_busy; /* by the one and by the other */
};

struct noise noise_of(const struct results *results);

#endif
