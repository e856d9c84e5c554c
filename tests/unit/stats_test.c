/* Expected values come from tables of Student's t, or are worked out in the comments. */
#include "tests/unit/unit.h"

#include "bench/measure/timing.h"
#include "bench/results/results.h"

#include <math.h>
#include <string.h>

#define SERIES(...) ((struct series){(double[]){__VA_ARGS__}, COUNT_OF(((double[]){__VA_ARGS__}))})
#define assert_near(actual, expected, margin) assert_true(fabs((actual) - (expected)) <= (margin))

TEST(quantiles_interpolate)
{
    assert_near(median(SERIES(7)), 7, 0);
    assert_near(median(SERIES(9, 1, 5)), 5, 0);
    assert_near(median(SERIES(9, 1, 5, 2)), 3.5, 0);
    assert_near(quantile(SERIES(10, 20, 30, 40, 50), 0.9), 46, 1e-9);
    assert_near(quantile(SERIES(10, 20), 1), 20, 0);
    /* The distances from 2 are 1 1 0 0 2 4 7, whose median is 1. */
    assert_near(robust_deviation(SERIES(1, 1, 2, 2, 4, 6, 9)), 1.4826, 1e-9);
}

TEST(the_trimmed_mean_ignores_outliers)
{
    /* Clamped, the values are 2 2 3 7 7, whose squares about 4.2 sum to 26.8; three are kept. */
    struct trimmed trimmed = trimmed_mean(SERIES(100, 2, 7, 3, -50));
    assert_near(trimmed.mean, 4, 1e-9);
    assert_near(trimmed.variance, 26.8 / (3 * 2), 1e-9);
    assert_near(trimmed_mean(SERIES(5)).variance, 0, 0);
}

TEST(t_matches_the_tables)
{
    assert_near(t_critical(0.025, 1), 12.706, 1e-3);
    assert_near(t_critical(0.025, 2), 4.303, 1e-3);
    assert_near(t_critical(0.025, 3), 3.182, 1e-3);
    assert_near(t_critical(0.005, 10), 3.169, 1e-3);
    assert_near(t_critical(0.0005, 15), 4.073, 1e-3);
    assert_near(t_critical(0.025, 120), 1.980, 1e-3);
}

TEST(the_interval_matches_the_binomial)
{
    /* Of 7 values, at most one lies below the median with probability 8/128, which is over 2.5%, so
     * none can be dropped. Of 9 it is 10/512, and at most two 46/512, so one can. */
    struct estimate seven = mean_of_medians(&SERIES(70, 10, 60, 20, 50, 30, 40), 1);
    assert_true(seven.low == 10 && seven.value == 40 && seven.high == 70);
    struct estimate nine = mean_of_medians(&SERIES(70, 10, 60, 20, 90, 50, 30, 80, 40), 1);
    assert_true(nine.low == 20 && nine.value == 50 && nine.high == 80);
    struct estimate both = mean_of_medians((struct series[]){SERIES(1, 1, 1), SERIES(4, 4)}, 2);
    assert_near(both.low, 2.5, 1e-9);
    assert_near(both.high, 2.5, 1e-9);
}

/* Each has the median 0: even, skewed, bell-shaped, and steady with bursts. */
static double draw(struct prng *prng, int shape)
{
    double even = (prng_below(prng, 1000000) + 0.5) / 1e6;
    return shape == 0   ? even - 0.5
           : shape == 1 ? -log(even) - M_LN2
           : shape == 2 ? log(even / (1 - even))
                        : (even > 0.8 ? 50 : 1) * (even - 0.5);
}

static int covered_of(int trials, size_t count, size_t groups, int shape)
{
    struct prng prng = {count};
    int covered = 0;
    for (int trial = 0; trial < trials; trial++) {
        double value[11][15];
        struct series series[11];
        for (size_t g = 0; g < groups; g++) {
            series[g] = (struct series){value[g], count};
            for (size_t i = 0; i < count; i++)
                value[g][i] = draw(&prng, shape);
        }
        struct estimate found = mean_of_medians(series, groups);
        covered += found.low <= 0 && 0 <= found.high;
    }
    return covered;
}

TEST(the_interval_covers_the_true_median_at_every_count)
{
    for (size_t count = 5; count <= 15; count++) {
        for (int shape = 0; shape < 4; shape++) {
            assert_in_range(covered_of(4000, count, 1, shape), 3800, 3985);
            assert_in_range(covered_of(1000, count, 3, shape), 950, 1000);
            assert_in_range(covered_of(400, count, 11, shape), 380, 400);
        }
    }
}

TEST(the_fit_recovers_known_exponents)
{
    const double cells[] = {256, 4096, 65536, 1048576}, exponents[] = {0.5, 1, 1.5, 2};
    for (size_t e = 0; e < COUNT_OF(exponents); e++) {
        double seconds[COUNT_OF(cells)];
        for (size_t i = 0; i < COUNT_OF(cells); i++)
            seconds[i] = 3e-9 * pow(cells[i], exponents[e]);
        struct estimate fit = fit_exponent(cells, seconds, COUNT_OF(cells));
        assert_near(fit.value, exponents[e], 1e-9);
        assert_near(fit.high - fit.low, 0, 1e-5);
    }
    /* In powers of two, (0,0) (1,2) (2,2) (3,4): the slope is 6/5, the residuals' squares sum to
     * 0.8, and so the margin is 4.303 * sqrt(0.4 / 5). */
    struct estimate fit = fit_exponent((double[]){1, 2, 4, 8}, (double[]){1, 4, 4, 16}, 4);
    assert_near(fit.value, 1.2, 1e-9);
    assert_near(fit.high, 1.2 + 1.217, 1e-3);
}

TEST(the_calibration_workload_is_frozen)
{
    assert_int_equal(calibration_work(), 3728116775U);
    assert_int_equal(calibration_work(), 3728116775U);
}

TEST(rounds_take_every_order_and_leave_out_the_capped)
{
    struct measurement of[4] = {[2].status = STATUS_CAPPED};
    struct point_run run = {.subjects = &(struct subjects){.count = 4},
                            .point = &(struct point){.of = of}};
    int seen[4][4] = {0};
    for (int round = 0; round < 600; round++) {
        size_t order[4];
        assert_int_equal(draw_order(&run, order), 3);
        assert_int_equal(1 << order[0] | 1 << order[1] | 1 << order[2], 1 | 2 | 8);
        seen[order[0]][order[1]]++;
    }
    for (int first = 0; first < 4; first++)
        for (int second = 0; second < 4; second++)
            if (first != second && first != 2 && second != 2)
                assert_in_range(seen[first][second], 65, 135);
}

TEST(base64_matches_rfc_4648)
{
    const char *const encoded[] = {"", "Zg==", "Zm8=", "Zm9v", "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
    for (size_t length = 0; length < COUNT_OF(encoded); length++) {
        struct buffer text = {0};
        add_base64(&text, &(struct buffer){.data = (char[]){"foobar"}, .length = length});
        assert_string_equal(buffer_text(&text), encoded[length]);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quantiles_interpolate),
        cmocka_unit_test(the_trimmed_mean_ignores_outliers),
        cmocka_unit_test(t_matches_the_tables),
        cmocka_unit_test(the_interval_matches_the_binomial),
        cmocka_unit_test(the_interval_covers_the_true_median_at_every_count),
        cmocka_unit_test(the_fit_recovers_known_exponents),
        cmocka_unit_test(the_calibration_workload_is_frozen),
        cmocka_unit_test(rounds_take_every_order_and_leave_out_the_capped),
        cmocka_unit_test(base64_matches_rfc_4648),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
