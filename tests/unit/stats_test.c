/* Expected values come from tables of Student's t, or are worked out in the comments. */
#include "tests/unit/unit.h"

#include "bench/measure/calibration.h"
#include "bench/measure/rounds.h"
#include "bench/results/stats.h"
#include "core/base64.h"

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

TEST(the_bootstrap_matches_the_binomial)
{
    /* A resample's median is at most the k-th of 7 values when Binomial(7, k/7) >= 4. That has
     * probability 0.010 for k = 1 and 0.108 for k = 2, so the 2.5% point is the second value. */
    struct estimate seven = bootstrap_medians(&SERIES(70, 10, 60, 20, 50, 30, 40), 1);
    assert_near(seven.value, 40, 0);
    assert_near(seven.low, 20, 0);
    assert_near(seven.high, 60, 0);
    struct estimate both = bootstrap_medians((struct series[]){SERIES(1, 1, 1), SERIES(4, 4)}, 2);
    assert_near(both.low, 2.5, 1e-9);
    assert_near(both.high, 2.5, 1e-9);
}

TEST(the_interval_covers_the_true_median)
{
    struct prng prng = {5};
    int covered = 0;
    for (int trial = 0; trial < 300; trial++) {
        double value[15];
        for (size_t i = 0; i < COUNT_OF(value); i++)
            value[i] = -log((prng_below(&prng, 1000000) + 1) / 1e6);
        struct estimate found = bootstrap_medians(&(struct series){value, COUNT_OF(value)}, 1);
        covered += found.low <= M_LN2 && M_LN2 <= found.high;
    }
    assert_in_range(covered, 270, 297);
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
        cmocka_unit_test(the_bootstrap_matches_the_binomial),
        cmocka_unit_test(the_interval_covers_the_true_median),
        cmocka_unit_test(the_fit_recovers_known_exponents),
        cmocka_unit_test(the_calibration_workload_is_frozen),
        cmocka_unit_test(rounds_take_every_order_and_leave_out_the_capped),
        cmocka_unit_test(base64_matches_rfc_4648),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
