/* Everything here is a natural logarithm of new time over old, so 0.03 is about 3%. */
#include "bench/results/results.h"

/* Rounds within a run cannot show what differs between runs: memory placement, and neighbours that
 * slow a solver and the calibration workload unequally. These are the least allowances for it. */
#define POINT_NOISE 0.03
#define RUN_NOISE 0.015
#define DRIFT_LEFT_OVER 0.1 /* of the drift that calibration took out */
/* A busy neighbour slows branch-free solvers about half as much again as the calibration. So a
 * change in the drift's own direction gets this allowance, unless the points show it needless. */
#define DRIFT_BEYOND 0.4
#define UNKNOWN_NOISE 0.15 /* of a round, when there are too few to tell */
enum { PRIOR_DEGREES = 15 };

/* One solver at one point, in both runs. */
struct pair {
    const struct point *point;
    double change, variance, raw;
    double crowding; /* how much more the throughput workload slowed than the calibration */
};

struct pairs {
    struct pair *pair;
    size_t count;
};

/* Narrower tests are many, and one burst of noise can fill a point, so they ask for more. */
struct test {
    double false_alarms; /* the chance of one among all the tests of this kind */
    double least_change;
};

static const struct test solver_test = {0.025, 0}, family_test = {0.002, 0.26},
                         point_test = {0.005, 0.45};

struct comparison {
    const struct results *before, *after;
    double threshold;
    size_t solvers, pairs; /* in all, for multiplicity */
    struct changes changes;
    /* The solver in hand, and how it behaves over all its points. */
    const char *solver;
    double scatter, sensitivity;
};

static struct pair pair_up(const struct measurement *before, const struct point *point, size_t who)
{
    const struct measurement *after = &point->of[who];
    double raw[MOST_ROUNDS], corrected[MOST_ROUNDS], crowding = 0;
    size_t rounds = MIN(before->count, after->count);
    for (size_t i = 0; i < rounds; i++) {
        raw[i] = log(after->sample[i].cpu / before->sample[i].cpu);
        const struct sample *old = &before->sample[i], *now = &after->sample[i];
        double drift = log(now->calibration / old->calibration);
        corrected[i] = raw[i] - drift;
        if (old->throughput > 0 && now->throughput > 0)
            crowding += (log(now->throughput / old->throughput) - drift) / (double)rounds;
    }
    struct trimmed change = trimmed_mean((struct series){corrected, rounds});
    if (rounds < 3)
        change.variance = fmax(change.variance, UNKNOWN_NOISE * UNKNOWN_NOISE / (double)rounds);
    return (struct pair){.point = point,
                         .change = change.mean,
                         .crowding = crowding,
                         .variance = change.variance + POINT_NOISE * POINT_NOISE,
                         .raw = trimmed_mean((struct series){raw, rounds}).mean};
}

bool differ_in_method(const struct results *before, const struct results *after)
{
    return json_integer_value(json_object_get(before->context, "method")) !=
           json_integer_value(json_object_get(after->context, "method"));
}

/* The same solver at the same point in the earlier run, if it was timed there. Other costs make
 * another point. */
static const struct measurement *timed_before(const struct comparison *comparison, size_t who,
                                              const struct point *point)
{
    const struct results *before = comparison->before;
    size_t competitor =
        find_counterpart(before, comparison->after, &comparison->after->competitor[who]);
    size_t index = find_point(&before->main, point->family, point->side);
    if (competitor == before->competitor_count || index == before->main.count)
        return NULL;
    const struct point *old = &before->main.point[index];
    const struct competitor *own = &before->competitor[competitor];
    /* The methods draw other numbers of mazes, and astar searches in another direction. */
    bool is_astar = own->kind == COMPETITOR_BUILT_IN && strcmp(own->name, "astar") == 0;
    if (differ_in_method(before, comparison->after) &&
        (is_astar || strcmp(old->input_hash, point->input_hash) != 0))
        return NULL;
    return old->max_cost == point->max_cost && is_timed(old, competitor) ? &old->of[competitor]
                                                                         : NULL;
}

static struct pairs pairs_of(const struct comparison *comparison, size_t who)
{
    struct pairs pairs = {0};
    FOR_EACH (point, comparison->after->main.point, comparison->after->main.count) {
        const struct measurement *before = timed_before(comparison, who, point);
        if (before && is_timed(point, who))
            APPEND(pairs.pair, pairs.count, pair_up(before, point, who));
    }
    return pairs;
}

/* The slope of a solver's change against the drift, over points that drifted unequally. */
static double sensitivity_of(struct pairs pairs)
{
    const double enough_spread = 0.04;
    double mean_drift = 0, spread = 0, together = 0;
    FOR_EACH (pair, pairs.pair, pairs.count)
        mean_drift += (pair->raw - pair->change) / (double)pairs.count;
    FOR_EACH (pair, pairs.pair, pairs.count) {
        double drift = pair->raw - pair->change - mean_drift;
        spread += drift * drift;
        together += drift * pair->change;
    }
    double slope = spread < enough_spread ? INFINITY : fmax(0, together / spread);
    return fmin(DRIFT_BEYOND, DRIFT_LEFT_OVER + slope);
}

/* A point's variance is the larger of what its rounds suggest and what the points show. */
static struct change judge(const struct comparison *comparison, struct pairs pairs,
                           const struct test *test, size_t tests)
{
    double count = (double)pairs.count, within = 0, crowding = 0;
    AUTO double *changes = xcalloc(pairs.count, sizeof *changes);
    AUTO double *raws = xcalloc(pairs.count, sizeof *raws);
    for (size_t i = 0; i < pairs.count; i++) {
        changes[i] = pairs.pair[i].change;
        raws[i] = pairs.pair[i].raw;
        within += pairs.pair[i].variance / count;
        crowding += pairs.pair[i].crowding / count;
    }
    struct trimmed change = trimmed_mean((struct series){changes, pairs.count});
    double raw = trimmed_mean((struct series){raws, pairs.count}).mean;
    double between = fmax(change.variance, fmax(within, pow(comparison->scatter, 2)) / count);
    double drift = raw - change.mean;
    double left_over = drift * change.mean > 0 ? comparison->sensitivity : DRIFT_LEFT_OVER;
    double error = hypot(sqrt(between), hypot(RUN_NOISE, left_over * drift));
    double margin =
        error * t_critical(test->false_alarms / (double)tests, PRIOR_DEGREES + pairs.count - 1);
    /* The code under test may suffer from a shared core as much as either workload does. */
    margin += crowding * change.mean > 0 ? fabs(crowding) : 0;
    double size = fabs(change.mean);
    bool is_large = size > fmax(comparison->threshold, test->least_change);
    /* A narrow finding must show in the raw times too, or it may be the calibration's own. */
    if (test != &solver_test)
        is_large &= copysign(1, change.mean) * raw > test->least_change / 2;
    enum change_kind direction = change.mean > 0 ? CHANGE_SLOWER : CHANGE_FASTER;
    return (struct change){
        .solver = comparison->solver,
        .family = test == &solver_test ? NULL : pairs.pair->point->family,
        .side = test == &point_test ? pairs.pair->point->side : 0,
        .points = pairs.count,
        .ratio = {exp(change.mean), exp(change.mean - margin), exp(change.mean + margin)},
        .raw_ratio = exp(raw),
        .kind = size <= margin ? CHANGE_UNCLEAR
                : is_large     ? direction
                               : CHANGE_SMALL,
    };
}

/* Keeps a narrow change if it says something that the wider one above it does not. Returns what has
 * been said by then. */
static enum change_kind keep(struct comparison *comparison, struct change change,
                             enum change_kind wider)
{
    if (change.kind < CHANGE_SLOWER || change.kind == wider)
        return wider;
    APPEND(comparison->changes.change, comparison->changes.count, change);
    return change.kind;
}

static void judge_family(struct comparison *comparison, struct pairs family, enum change_kind wider)
{
    size_t all = comparison->pairs;
    if (family.count > 1)
        wider =
            keep(comparison, judge(comparison, family, &family_test, all / family.count), wider);
    FOR_EACH (pair, family.pair, family.count)
        keep(comparison, judge(comparison, (struct pairs){pair, 1}, &point_test, all), wider);
}

static int by_family(const void *a, const void *b)
{
    const struct point *left = ((const struct pair *)a)->point;
    const struct point *right = ((const struct pair *)b)->point;
    int order = strcmp(left->family, right->family);
    return order ? order : ORDER(left->side, right->side);
}

static void judge_solver(struct comparison *comparison, struct pairs pairs)
{
    /* How far the solver's points scatter, unmoved by a few that really changed. */
    AUTO double *change = xcalloc(pairs.count, sizeof *change);
    for (size_t i = 0; i < pairs.count; i++)
        change[i] = pairs.pair[i].change;
    comparison->scatter =
        pairs.count < 5 ? 0 : robust_deviation((struct series){change, pairs.count});
    comparison->sensitivity = sensitivity_of(pairs);
    struct change whole = judge(comparison, pairs, &solver_test, comparison->solvers);
    APPEND(comparison->changes.change, comparison->changes.count, whole);
    SORT(pairs.pair, pairs.count, by_family);
    for (size_t first = 0, end = 0; first < pairs.count; first = end) {
        const char *family = pairs.pair[first].point->family;
        while (end < pairs.count && strcmp(pairs.pair[end].point->family, family) == 0)
            end++;
        judge_family(comparison, (struct pairs){&pairs.pair[first], end - first}, whole.kind);
    }
}

/* A solver that used to stay far below the cap and now passes it has slowed down, by an amount
 * that nobody measured. Without a cap, a program has its limit of at least a second or so. */
static void judge_caps(struct comparison *comparison, size_t who)
{
    FOR_EACH (point, comparison->after->main.point, comparison->after->main.count) {
        const struct measurement *before = timed_before(comparison, who, point);
        if (!before || point->of[who].status != STATUS_CAPPED)
            continue;
        double slowest = 0;
        for (size_t i = 0; i < before->count; i++)
            slowest = fmax(slowest, before->sample[i].cpu);
        double ratio = (point->cap > 0 ? point->cap : 1) / slowest;
        bool is_slower = log(ratio) > fmax(comparison->threshold, log(2));
        APPEND(comparison->changes.change, comparison->changes.count,
               (struct change){.solver = comparison->solver,
                               .family = point->family,
                               .side = point->side,
                               .points = 1,
                               .ratio = {ratio, ratio, ratio},
                               .is_capped = true,
                               .kind = is_slower ? CHANGE_SLOWER : CHANGE_UNCLEAR});
    }
}

struct changes find_changes(const struct results *before, const struct results *after,
                            double threshold)
{
    struct comparison comparison = {before, after, .threshold = log1p(threshold / 100)};
    struct pairs pairs[MOST_COMPETITORS] = {0};
    for (size_t who = 0; who < after->competitor_count; who++) {
        pairs[who] = pairs_of(&comparison, who);
        comparison.solvers += pairs[who].count > 0;
        comparison.pairs += pairs[who].count;
    }
    for (size_t who = 0; who < after->competitor_count; who++) {
        comparison.solver = after->competitor[who].name;
        if (pairs[who].count > 0)
            judge_solver(&comparison, pairs[who]);
        judge_caps(&comparison, who);
        free(pairs[who].pair);
    }
    return comparison.changes;
}
