/* The verdict of a paired run, on made-up blocks, and the padding of layouts. */
#include "tests/unit/unit.h"

#include "bench/versus/versus.h"
#include "core/core.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 2000, MOST_BLOCKS = 20 };

struct verdict_counts {
    int verdicts[VERSUS_WRONG], covered;
    size_t blocks;
};

/* Stops as versus does. One block in twenty is three times as noisy. All figures are in per cent.
 */
static struct verdict_counts run_many(double truth, double noise, struct versus_rules rules)
{
    struct verdict_counts tally = {0};
    struct prng prng = {1026};
    for (int run = 0; run < RUNS; run++) {
        double block[MOST_BLOCKS];
        struct series series = {block, 0};
        while (series.count < MOST_BLOCKS && !is_settled(series, rules)) {
            double bell = -6;
            for (int i = 0; i < 12; i++)
                bell += prng_below(&prng, 1000000) / 1e6;
            block[series.count++] =
                log1p(truth / 100) + bell * noise / 100 * (prng_one_in(&prng, 20) ? 3 : 1);
        }
        struct estimate change = change_over(series, rules.allowance);
        tally.verdicts[verdict_on(change, rules.threshold)]++;
        tally.covered += change.low <= truth && truth <= change.high;
        tally.blocks += series.count;
    }
    return tally;
}

static const struct versus_rules usual = {.threshold = 1};

TEST(each_verdict_has_its_rule)
{
    assert_int_equal(verdict_on((struct estimate){1.1, 0.1, 2.1}, 1), VERSUS_SLOWER);
    assert_int_equal(verdict_on((struct estimate){-1.1, -2.1, -0.1}, 1), VERSUS_FASTER);
    assert_int_equal(verdict_on((struct estimate){5, -0.1, 10}, 1), VERSUS_UNCLEAR);
    assert_int_equal(verdict_on((struct estimate){0.9, 0.5, 1.3}, 1), VERSUS_UNCLEAR);
    assert_int_equal(verdict_on((struct estimate){0.6, 0.3, 0.9}, 1), VERSUS_SAME);
    assert_int_equal(verdict_on((struct estimate){0, -1.1, 1.1}, 1), VERSUS_UNCLEAR);
}

TEST(stopping_early_keeps_false_alarms_rare_at_any_noise)
{
    for (int doublings = 0; doublings < 6; doublings++) {
        struct verdict_counts tally = run_many(0, 0.25 * (1 << doublings), usual);
        assert_in_range(tally.verdicts[VERSUS_SLOWER] + tally.verdicts[VERSUS_FASTER], 0,
                        RUNS / 100);
        assert_in_range(tally.covered, RUNS * 99 / 100, RUNS);
    }
}

TEST(a_clear_answer_comes_early_and_a_noisy_one_is_unclear)
{
    struct verdict_counts slower = run_many(3, 0.5, usual), same = run_many(0, 0.2, usual),
                          noisy = run_many(0, 8, usual);
    assert_int_equal(slower.verdicts[VERSUS_SLOWER], RUNS);
    assert_in_range(slower.blocks, 6 * RUNS, 8 * RUNS);
    assert_int_equal(same.verdicts[VERSUS_SAME], RUNS);
    assert_in_range(same.blocks, 6 * RUNS, 8 * RUNS);
    assert_int_equal(noisy.verdicts[VERSUS_SAME], 0);
}

TEST(what_a_fixed_layout_could_explain_stays_unclear)
{
    const struct versus_rules fixed = {.threshold = 1, .allowance = 8};
    struct verdict_counts within = run_many(5, 0.3, fixed);
    assert_int_equal(within.verdicts[VERSUS_UNCLEAR], RUNS);
    assert_in_range(within.blocks, 6 * RUNS, 8 * RUNS);
    assert_int_equal(run_many(12, 0.3, fixed).verdicts[VERSUS_SLOWER], RUNS);
}

static unsigned long padding_before(const char *label, uint64_t set, unsigned index)
{
    static const char assembly[] = "\t.type\tf, @function\nf:\n\tret\n"
                                   "\t.type\tf.cold, @function\nf.cold:\n\tret\n"
                                   "\t.type g,%function\ng: # @g\n\tret\n"
                                   "\t.type\talias,@function\n.set alias, g\n"
                                   "\t.type\tdata, @object\ndata:\n\t.long 1";
    struct buffer out = {0};
    add_padded_assembly(&out, assembly, set, index);
    const char *text = buffer_text(&out), *skip = NULL;
    size_t skips = 0;
    for (const char *at = text; (at = strstr(at, ".skip ")); at++, skips++)
        skip = strncmp(strchr(at, '\n') + 1, label, strlen(label)) == 0 ? at : skip;
    assert_int_equal(skips, 2);
    assert_non_null(skip);
    unsigned long padding = skip ? strtoul(skip + 6, NULL, 10) : 0;
    buffer_free(&out);
    return padding;
}

TEST(four_sets_put_each_function_at_every_offset_once)
{
    for (int function = 0; function < 2; function++) {
        uint64_t offsets = 0;
        for (uint64_t set = 8; set < 12; set++)
            for (unsigned index = 0; index < LAYOUTS_IN_A_SET; index++)
                offsets |= (uint64_t)1 << padding_before(function ? "g:" : "f:", set, index) % 64;
        assert_int_equal(offsets, 0x1111111111111111);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_verdict_has_its_rule),
        cmocka_unit_test(stopping_early_keeps_false_alarms_rare_at_any_noise),
        cmocka_unit_test(a_clear_answer_comes_early_and_a_noisy_one_is_unclear),
        cmocka_unit_test(what_a_fixed_layout_could_explain_stays_unclear),
        cmocka_unit_test(four_sets_put_each_function_at_every_offset_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
