#include "bench/results/ranking.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static struct series times_of(const struct measurement *measurement, double room[MOST_ROUNDS])
{
    for (size_t i = 0; i < measurement->count; i++)
        room[i] = measurement->sample[i].cpu;
    return (struct series){room, measurement->count};
}

struct estimate time_of(const struct measurement *measurement)
{
    double room[MOST_ROUNDS];
    struct series series = times_of(measurement, room);
    /* In logarithms, a widened interval stays above zero. */
    for (size_t i = 0; i < series.count; i++)
        room[i] = log(room[i]);
    struct estimate logged = mean_of_medians(&series, 1);
    double middle = median_time(measurement);
    return (struct estimate){middle, middle * exp(logged.low - logged.value),
                             middle * exp(logged.high - logged.value)};
}

double median_time(const struct measurement *measurement)
{
    double room[MOST_ROUNDS];
    return median(times_of(measurement, room));
}

/* Infinite if nobody was timed. */
static double best_time(const struct results *results, const struct point *point)
{
    double best = INFINITY;
    for (size_t i = 0; i < results->competitor_count; i++)
        if (point->of[i].status == STATUS_TIMED)
            best = fmin(best, median_time(&point->of[i]));
    return best;
}

static void select_point(struct selection *selection, const struct point *point)
{
    // NOLINTNEXTLINE(bugprone-sizeof-expression): the array does hold pointers
    APPEND(selection->point, selection->count, point);
}

struct selection largest_points(const struct results *results, const struct points *points)
{
    struct selection largest = {0};
    for (size_t p = 0; p < points->count; p++) {
        const struct point *point = &points->point[p];
        size_t i = 0;
        while (i < largest.count && strcmp(largest.point[i]->family, point->family) != 0)
            i++;
        if (i == largest.count)
            select_point(&largest, point);
        else if (point->side > largest.point[i]->side && isfinite(best_time(results, point)))
            largest.point[i] = point;
    }
    return largest;
}

static int by_side(const void *a, const void *b)
{
    const struct point *left = *(const struct point *const *)a;
    const struct point *right = *(const struct point *const *)b;
    return (left->side > right->side) - (left->side < right->side);
}

struct selection family_points(const struct points *points, const char *family)
{
    struct selection chosen = {0};
    for (size_t i = 0; i < points->count; i++)
        if (strcmp(points->point[i].family, family) == 0)
            select_point(&chosen, &points->point[i]);
    if (chosen.count > 1)
        qsort((void *)chosen.point, chosen.count, sizeof(struct point *), by_side);
    return chosen;
}

void selection_free(struct selection *selection)
{
    free((void *)selection->point);
    *selection = (struct selection){0};
}

struct ratio ratio_of(struct selection selection, size_t who, size_t other)
{
    const double margin = 1 + LAYOUT_ALLOWANCE;
    AUTO struct series *groups = xcalloc(selection.count, sizeof *groups);
    double *logs = xcalloc(selection.count * MOST_ROUNDS, sizeof *logs), *next = logs;
    struct ratio ratio = {0};
    size_t fewest = SIZE_MAX;
    for (size_t p = 0; p < selection.count; p++) {
        const struct measurement *a = &selection.point[p]->of[who];
        const struct measurement *b = &selection.point[p]->of[other];
        size_t rounds = a->count < b->count ? a->count : b->count;
        if (rounds == 0)
            continue;
        groups[ratio.points++] = (struct series){next, rounds};
        for (size_t round = 0; round < rounds; round++)
            *next++ = log(a->sample[round].cpu / b->sample[round].cpu);
        fewest = rounds < fewest ? rounds : fewest;
    }
    if (ratio.points > 0) {
        struct estimate logged = mean_of_medians(groups, ratio.points);
        ratio.estimate = (struct estimate){exp(logged.value), exp(logged.low), exp(logged.high)};
        ratio.has_interval = fewest >= LEAST_FOR_INTERVAL;
        ratio.is_clear =
            ratio.has_interval && (ratio.estimate.low > margin || ratio.estimate.high < 1 / margin);
    }
    free(logs);
    return ratio;
}

static double least_lead(const struct results *results, const struct point *point, size_t who)
{
    double least = INFINITY;
    for (size_t other = 0; other < results->competitor_count; other++)
        if (other != who && point->of[other].status == STATUS_TIMED)
            least = fmin(least, ratio_of((struct selection){&point, 1}, other, who).estimate.value);
    return least;
}

size_t fastest_at(const struct results *results, const struct point *point)
{
    size_t fastest = results->competitor_count;
    double best = -1;
    for (size_t who = 0; who < results->competitor_count; who++) {
        double lead = point->of[who].status == STATUS_TIMED ? least_lead(results, point, who) : -1;
        if (lead > best) {
            best = lead;
            fastest = who;
        }
    }
    return fastest;
}

struct ratio ratio_to_fastest(const struct point *point, size_t who, size_t fastest)
{
    struct ratio ratio = ratio_of((struct selection){&point, 1}, who, fastest);
    if (ratio.estimate.value < 1) {
        ratio.estimate.value = 1;
        ratio.estimate.high = fmax(1, ratio.estimate.high);
        ratio.is_clear = false;
    }
    return ratio;
}

static int by_rank(const void *a, const void *b)
{
    const struct standing *left = a, *right = b;
    if (left->points != right->points)
        return left->points > right->points ? -1 : 1;
    if (left->lag != right->lag)
        return left->lag < right->lag ? -1 : 1;
    return (left->who > right->who) - (left->who < right->who);
}

static void add_point(const struct results *results, const struct point *point,
                      struct standing *standing)
{
    double best = best_time(results, point);
    for (size_t i = 0; i < results->competitor_count; i++) {
        if (point->of[i].status != STATUS_TIMED)
            continue;
        double time = median_time(&point->of[i]);
        standing[i].points++;
        standing[i].lag += log(time / best);
        standing[i].per_cell += log(time / point->cells);
    }
}

struct standing *rank_competitors(const struct results *results, struct selection selection)
{
    struct standing *standing = xcalloc(results->competitor_count, sizeof *standing);
    for (size_t p = 0; p < selection.count; p++)
        add_point(results, selection.point[p], standing);
    for (size_t i = 0; i < results->competitor_count; i++) {
        double points = fmax(1, (double)standing[i].points);
        standing[i].who = i;
        standing[i].lag /= points;
        standing[i].per_cell = exp(standing[i].per_cell / points);
    }
    qsort(standing, results->competitor_count, sizeof *standing, by_rank);
    return standing;
}

bool growth_of(const struct points *points, const char *family, size_t who,
               struct estimate *exponent)
{
    enum { LEAST_SIDES = 3, MOST_SIDES = 5 };
    struct selection sides = family_points(points, family);
    double cells[MOST_SIDES], seconds[MOST_SIDES];
    size_t count = 0;
    for (size_t i = sides.count; i-- > 0 && count < MOST_SIDES;) {
        const struct point *point = sides.point[i];
        if (point->of[who].status != STATUS_TIMED || (count && point->cells >= cells[count - 1]))
            continue;
        cells[count] = point->cells;
        seconds[count++] = median_time(&point->of[who]);
    }
    selection_free(&sides);
    if (count >= LEAST_SIDES)
        *exponent = fit_exponent(cells, seconds, count);
    return count >= LEAST_SIDES;
}

/* A whole process waits a little even on a quiet machine, to be started and reaped. */
struct noise noise_of(const struct results *results)
{
    AUTO double *calibration = NULL;
    size_t count = 0, waited = 0;
    for (size_t p = 0; p < results->main.count; p++) {
        for (size_t i = 0; i < results->competitor_count; i++) {
            const struct measurement *measurement = &results->main.point[p].of[i];
            for (size_t round = 0; round < measurement->count; round++) {
                const struct sample *sample = &measurement->sample[round];
                APPEND(calibration, count, sample->calibration);
                waited += sample->real > (sample->whole_process ? 1.3 : 1.1) * sample->cpu;
            }
        }
    }
    struct noise noise = {0};
    if (count > 0) {
        struct series series = {calibration, count};
        noise.spread = quantile(series, 0.9) / quantile(series, 0.1) - 1;
        noise.waiting = (double)waited / (double)count;
        noise.is_high = noise.spread > 0.25 || noise.waiting > 0.1;
    }
    return noise;
}
