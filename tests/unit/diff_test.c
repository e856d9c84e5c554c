/* diff and the summary, on made-up runs of a machine that drifts and has bursts of noise. */
#include "tests/unit/unit.h"

#include "bench/results/results.h"
#include "core/core.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { TRIALS = 100, ROUNDS = 9, EVERYWHERE = -1 };

struct shape {
    size_t solvers;
    int families, sides;
};

/* What happens to the first solver. */
struct slowdown {
    double factor;
    int family, side;
};

static const struct shape full = {6, 11, 8}, narrow = {2, 2, 3}, single = {1, 1, 1};
static const struct slowdown none = {1, EVERYWHERE, EVERYWHERE};
static struct prng prng = {1};

static double normal(double deviation)
{
    double sum = -3;
    for (int i = 0; i < 6; i++)
        sum += prng_below(&prng, 1000000) / 1e6;
    return sum * M_SQRT2 * deviation;
}

/* How much harder than the calibration the machine's state hits the solvers, as a power. */
static double sensitivity = 1;

static double jitter(void)
{
    return exp(normal(0.03)) * (prng_one_in(&prng, 15) ? 1.5 : 1);
}

/* Rounds rotate through three mazes, of which one takes three times as long as another. */
static void fill(struct measurement *measurement, double seconds, double machine)
{
    double placement = exp(normal(0.02));
    measurement->status = STATUS_TIMED;
    for (int round = 0; round < ROUNDS; round++) {
        double time = seconds * (1 + round % 3) * pow(machine, sensitivity) * placement * jitter();
        APPEND(measurement->sample, measurement->count,
               (struct sample){.real = time, .cpu = time, .calibration = machine * jitter()});
    }
}

static struct results make_run(struct shape shape, struct slowdown slow)
{
    struct results run = {0};
    double drift = exp(normal(0.15));
    for (size_t i = 0; i < shape.solvers; i++)
        APPEND(run.competitor, run.competitor_count,
               (struct competitor){.name = xformat("s%zu", i)});
    for (int p = 0; p < shape.families * shape.sides; p++) {
        int family = p % shape.families, side = p / shape.families;
        struct point point = {.family = xformat("f%d", family),
                              .side = 16U << side,
                              .cells = pow(16 << side, 2),
                              .of = xcalloc(shape.solvers, sizeof *point.of)};
        double machine = drift * (prng_one_in(&prng, 4) ? 1.4 : 1);
        bool is_hit = (slow.family == EVERYWHERE || slow.family == family) &&
                      (slow.side == EVERYWHERE || slow.side == side);
        for (size_t i = 0; i < shape.solvers; i++)
            fill(&point.of[i], 1e-9 * point.cells * (i == 0 && is_hit ? slow.factor : 1), machine);
        APPEND(run.main.point, run.main.count, point);
    }
    return run;
}

/* In how many trials the first solver is called slower, and in how many any solver is. */
struct tally {
    int first, any;
};

static struct tally tally_of(struct shape shape, struct slowdown slow, double threshold)
{
    struct tally tally = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        struct results before = make_run(shape, none), after = make_run(shape, slow);
        struct changes changes = find_changes(&before, &after, threshold);
        bool first = false, any = false;
        for (size_t i = 0; i < changes.count; i++) {
            bool is_slower = changes.change[i].kind == CHANGE_SLOWER;
            any |= is_slower;
            first |= is_slower && strcmp(changes.change[i].solver, "s0") == 0;
        }
        tally.first += first;
        tally.any += any;
        free(changes.change);
        results_free(&before);
        results_free(&after);
    }
    return tally;
}

TEST(unchanged_runs_pass)
{
    assert_in_range(tally_of(full, none, 10).any, 0, 2);
    assert_in_range(tally_of(narrow, none, 10).any, 0, 2);
    assert_in_range(tally_of(single, none, 10).any, 0, 4);
}

TEST(a_solver_that_feels_the_drift_more_is_not_blamed)
{
    sensitivity = 1.5;
    int alarms = tally_of(full, none, 10).any;
    sensitivity = 1;
    assert_in_range(alarms, 0, 4);
}

TEST(a_quarter_slower_is_caught)
{
    const struct slowdown quarter = {1.25, EVERYWHERE, EVERYWHERE};
    assert_in_range(tally_of(full, quarter, 10).first, 99, TRIALS);
    assert_in_range(tally_of(narrow, quarter, 10).first, 97, TRIALS);
    /* A single point has nothing to average a burst against, and cannot show how the solver
     * takes drift, so the worst is assumed. */
    assert_in_range(tally_of(single, quarter, 10).first, 55, TRIALS);
}

TEST(twice_as_slow_in_one_place_is_caught)
{
    assert_in_range(tally_of(full, (struct slowdown){2, 3, EVERYWHERE}, 10).first, 99, TRIALS);
    assert_in_range(tally_of(full, (struct slowdown){2, 3, 5}, 10).first, 80, TRIALS);
}

TEST(only_a_slowdown_past_the_threshold_fails)
{
    assert_int_equal(tally_of(narrow, (struct slowdown){1.25, EVERYWHERE, EVERYWHERE}, 90).any, 0);
    assert_int_equal(tally_of(narrow, (struct slowdown){0.5, EVERYWHERE, EVERYWHERE}, 10).first, 0);
}

TEST(ratios_are_paired_by_round)
{
    /* The mazes differ threefold, which would drown a ratio of 1.3 if rounds were not paired. */
    struct results run = make_run((struct shape){3, 4, 5}, (struct slowdown){1.3, -1, -1});
    struct points largest = largest_points(&run, &run.main);
    struct ratio slower = ratio_of(largest, 0, 1);
    assert_true(slower.is_clear && slower.estimate.low > 1.15 && slower.estimate.high < 1.5);
    assert_false(ratio_of(largest, 1, 2).is_clear);
    struct standing *standing = rank_competitors(&run, largest);
    assert_int_equal(standing[2].who, 0);
    struct estimate growth = growth_of(&run.main, "f0", 1);
    assert_true(fabs(growth.value - 1) < 0.1);
    free(standing);
    selection_free(&largest);
    results_free(&run);
}

TEST(a_difference_that_layout_could_explain_is_never_clear)
{
    struct results run = make_run((struct shape){2, 1, 1}, none);
    struct measurement *of = run.main.point[0].of;
    struct points largest = largest_points(&run, &run.main);
    for (int percent = 7; percent <= 9; percent += 2) {
        for (size_t round = 0; round < ROUNDS; round++)
            of[0].sample[round].cpu = of[1].sample[round].cpu * (1 + percent / 100.0);
        assert_int_equal(ratio_of(largest, 0, 1).is_clear, percent == 9);
    }
    selection_free(&largest);
    results_free(&run);
}

/* The code takes 40% longer and the calibration 5%. Returns the verdict on it. */
static enum change_kind verdict_with(double throughput_change)
{
    struct results run[2] = {make_run(narrow, none), make_run(narrow, none)};
    for (size_t i = 0; i < 2 * run->main.count * ROUNDS; i++) {
        bool is_new = i % 2;
        struct sample *sample = &run[is_new].main.point[i / 2 / ROUNDS].of->sample[i / 2 % ROUNDS];
        *sample =
            is_new
                ? (struct sample){.cpu = 1.4, .calibration = 1.05, .throughput = throughput_change}
                : (struct sample){.cpu = 1, .calibration = 1, .throughput = 1};
    }
    struct changes changes = find_changes(&run[0], &run[1], 10);
    enum change_kind kind = changes.change[0].kind;
    free(changes.change);
    results_free(&run[0]);
    results_free(&run[1]);
    return kind;
}

TEST(a_shared_core_is_no_regression)
{
    assert_int_equal(verdict_with(1.5), CHANGE_UNCLEAR);
    assert_int_equal(verdict_with(1.05), CHANGE_SLOWER);
    assert_int_equal(verdict_with(0), CHANGE_SLOWER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unchanged_runs_pass),
        cmocka_unit_test(a_solver_that_feels_the_drift_more_is_not_blamed),
        cmocka_unit_test(a_quarter_slower_is_caught),
        cmocka_unit_test(twice_as_slow_in_one_place_is_caught),
        cmocka_unit_test(only_a_slowdown_past_the_threshold_fails),
        cmocka_unit_test(ratios_are_paired_by_round),
        cmocka_unit_test(a_difference_that_layout_could_explain_is_never_clear),
        cmocka_unit_test(a_shared_core_is_no_regression),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
