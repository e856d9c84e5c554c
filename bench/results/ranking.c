#include "bench/results/results.h"

/* A part's time as a multiple of the mean of all parts, which takes out the machine's speed. */
static double share_of_part(const struct measurement *measurement, size_t part)
{
    double share[MOST_ROUNDS];
    for (size_t round = 0; round < measurement->count; round++) {
        const struct sample *sample = &measurement->sample[round];
        double total = 0;
        for (size_t i = 0; i < sample->parts; i++)
            total += sample->part[i];
        share[round] = total > 0 ? sample->part[part] * (double)sample->parts / total : 1;
    }
    return median((struct series){share, measurement->count});
}

/* How far the logarithm of a mean time might move if other mazes of the family were drawn: a t
 * interval over the parts. With `other`, it is that of the ratio between the two. */
static double maze_margin(const struct measurement *own, const struct measurement *other)
{
    size_t parts = own->sample->parts;
    double squares = 0;
    if (parts < 2)
        return 0;
    for (size_t i = 0; i < parts; i++)
        squares += pow(share_of_part(own, i) - (other ? share_of_part(other, i) : 1), 2);
    return log1p(t_critical(0.025, parts - 1) * sqrt(squares / (double)(parts * (parts - 1))));
}

/* All three are logarithms. Rounds and mazes err independently, so their margins add in squares. */
static struct estimate with_interval(double value, struct estimate rounds, double mazes)
{
    return (struct estimate){exp(value), exp(value - hypot(fmax(0, value - rounds.low), mazes)),
                             exp(value + hypot(fmax(0, rounds.high - value), mazes))};
}

struct estimate time_of(const struct measurement *measurement)
{
    double logs[MOST_ROUNDS], middle = median_time(measurement);
    if (measurement->count < LEAST_FOR_INTERVAL)
        return (struct estimate){middle, middle, middle};
    for (size_t i = 0; i < measurement->count; i++)
        logs[i] = log(measurement->sample[i].cpu);
    struct estimate rounds = mean_of_medians(&(struct series){logs, measurement->count}, 1);
    return with_interval(log(middle), rounds, maze_margin(measurement, NULL));
}

double median_time(const struct measurement *measurement)
{
    double times[MOST_ROUNDS];
    for (size_t i = 0; i < measurement->count; i++)
        times[i] = measurement->sample[i].cpu;
    return median((struct series){times, measurement->count});
}

/* The largest side that every curve has. */
static uint32_t common_side(const struct points *points)
{
    uint32_t common = UINT32_MAX;
    for (size_t p = 0; p < points->count; p++) {
        if (p > 0 && strcmp(points->point[p].family, points->point[p - 1].family) == 0)
            continue;
        AUTO_SELECTION curve = family_points(points, points->point[p].family);
        if (curve.count > 1)
            common = MIN(common, curve.point[curve.count - 1].side);
    }
    return common;
}

struct points largest_points(const struct results *results, const struct points *points)
{
    struct points largest = {0};
    uint32_t common = common_side(points);
    FOR_EACH (point, points->point, points->count) {
        struct point *kept =
            FIRST_OF(at, largest.point, largest.count, strcmp(at->family, point->family) == 0);
        if (!kept)
            APPEND(largest.point, largest.count, *point);
        else if (point->side > kept->side && point->side <= common &&
                 fastest_at(results, point) < results->competitor_count)
            *kept = *point;
    }
    return largest;
}

static int by_side(const void *left, const void *right)
{
    return ORDER(((const struct point *)left)->side, ((const struct point *)right)->side);
}

struct points family_points(const struct points *points, const char *family)
{
    struct points chosen = {0};
    FOR_EACH (point, points->point, points->count)
        if (strcmp(point->family, family) == 0)
            APPEND(chosen.point, chosen.count, *point);
    SORT(chosen.point, chosen.count, by_side);
    return chosen;
}

void selection_free(struct points *selection)
{
    free(selection->point);
}

struct ratio ratio_of(struct points selection, size_t who, size_t other)
{
    const double margin = 1 + LAYOUT_ALLOWANCE;
    AUTO struct series *groups = xcalloc(selection.count, sizeof *groups);
    AUTO double *logs = xcalloc(selection.count * MOST_ROUNDS, sizeof *logs);
    double *next = logs, sum = 0, mazes = 0;
    struct ratio ratio = {0};
    size_t fewest = SIZE_MAX;
    FOR_EACH (point, selection.point, selection.count) {
        const struct measurement *a = &point->of[who], *b = &point->of[other];
        size_t rounds = MIN(a->count, b->count);
        if (rounds == 0)
            continue;
        groups[ratio.points++] = (struct series){next, rounds};
        for (size_t round = 0; round < rounds; round++)
            *next++ = log(a->sample[round].cpu / b->sample[round].cpu);
        fewest = MIN(rounds, fewest);
        sum += log(median_time(a) / median_time(b));
        mazes = hypot(mazes, maze_margin(a, b));
    }
    if (ratio.points == 0)
        return ratio;
    double points = (double)ratio.points;
    ratio.estimate =
        with_interval(sum / points, mean_of_medians(groups, ratio.points), mazes / points);
    ratio.has_interval = fewest >= LEAST_FOR_INTERVAL;
    ratio.is_clear =
        ratio.has_interval && (ratio.estimate.low > margin || ratio.estimate.high < 1 / margin);
    return ratio;
}

size_t fastest_of_kind(const struct results *results, const struct point *point,
                       enum solver_kind kind)
{
    size_t nobody = results->competitor_count, fastest = nobody;
    for (size_t who = 0; who < nobody; who++)
        if (is_timed(point, who) && results->competitor[who].is_inexact == (kind == INEXACT) &&
            (kind != EXACT_AND_UNPREPARED || time_to_prepare(&point->of[who]) == 0) &&
            (fastest == nobody || median_time(&point->of[who]) < median_time(&point->of[fastest])))
            fastest = who;
    return fastest;
}

size_t fastest_at(const struct results *results, const struct point *point)
{
    size_t exact = fastest_of_kind(results, point, EXACT);
    return exact < results->competitor_count ? exact : fastest_of_kind(results, point, INEXACT);
}

struct ratio ratio_at(const struct point *point, size_t who, size_t other)
{
    return ratio_of((struct points){(struct point *)point, 1}, who, other);
}

double units_in(const struct results *results, const struct point *point)
{
    return has_other_ends(&results->main) ? 1 : point->cells;
}

const char *unit_name(const struct results *results)
{
    return has_other_ends(&results->main) ? "query" : "cell";
}

static int by_rank(const void *a, const void *b)
{
    const struct standing *left = a, *right = b;
    int by_exactness = left->competitor->is_inexact - right->competitor->is_inexact;
    if (left->points > 0 && right->points > 0 && by_exactness)
        return by_exactness;
    if (left->points != right->points)
        return left->points > right->points ? -1 : 1;
    return left->lag != right->lag ? ORDER(left->lag, right->lag) : ORDER(left->who, right->who);
}

struct standing *rank_competitors(const struct results *results, struct points selection)
{
    struct standing *standing = xcalloc(results->competitor_count, sizeof *standing);
    FOR_EACH (point, selection.point, selection.count) {
        size_t fastest = fastest_at(results, point);
        for (size_t i = 0; i < results->competitor_count; i++) {
            if (!is_timed(point, i))
                continue;
            double time = median_time(&point->of[i]);
            standing[i].points++;
            standing[i].lag += log(time / median_time(&point->of[fastest]));
            standing[i].per_unit += log(time / units_in(results, point));
        }
    }
    for (size_t i = 0; i < results->competitor_count; i++) {
        double points = fmax(1, (double)standing[i].points);
        standing[i].who = i;
        standing[i].competitor = &results->competitor[i];
        standing[i].lag /= points;
        standing[i].per_unit = exp(standing[i].per_unit / points);
    }
    SORT(standing, results->competitor_count, by_rank);
    return standing;
}

struct estimate growth_of(const struct points *points, const char *family, size_t who)
{
    enum { LEAST_SIDES = 3, MOST_SIDES = 5 };
    AUTO_SELECTION sides = family_points(points, family);
    double cells[MOST_SIDES], seconds[MOST_SIDES];
    size_t count = 0;
    for (size_t i = sides.count; i-- > 0 && count < MOST_SIDES;) {
        const struct point *point = &sides.point[i];
        if (!is_timed(point, who) || (count && point->cells >= cells[count - 1]))
            continue;
        cells[count] = point->cells;
        seconds[count++] = median_time(&point->of[who]);
    }
    return count < LEAST_SIDES ? (struct estimate){NAN, NAN, NAN}
                               : fit_exponent(cells, seconds, count);
}

/* A whole process waits a little even on a quiet machine, to be started and reaped. */
struct noise noise_of(const struct results *results)
{
    AUTO double *calibration = NULL;
    size_t count = 0, waited = 0;
    FOR_EACH (point, results->main.point, results->main.count) {
        FOR_EACH (own, point->of, results->competitor_count) {
            FOR_EACH (sample, own->sample, own->count) {
                APPEND(calibration, count, sample->calibration);
                waited += sample->real > (sample->whole_process ? 1.3 : 1.1) * sample->cpu;
            }
        }
    }
    if (count == 0)
        return (struct noise){0};
    struct series series = {calibration, count};
    double spread = quantile(series, 0.9) / quantile(series, 0.1) - 1;
    double waiting = (double)waited / (double)count;
    return (struct noise){spread, waiting, .is_unsteady = spread > 0.25, .is_busy = waiting > 0.1};
}
