/* Limits, bisecting and retries, on a fake subject. */
#include "tests/unit/unit.h"

#include "judge/trial/trial.h"
#include "tests/unit/fake_subject.h"

/* Runs 40 mazes, of which the 26th holds a 9. */
static struct fault run_forty(behave_fn *behave, struct trial trial)
{
    struct subjects subjects = fake_subjects(behave, NULL);
    struct buffer text = {0};
    for (int i = 0; i < 40; i++)
        buffer_puts(&text, i == 25 ? "2 2/.9/../" : "2 2/../../");
    struct batch batch = batch_from(buffer_text(&text));
    trial.subject = subjects.subject;
    trial.batch = &batch;
    struct trial_result result = trial_run(trial);
    struct fault fault = result.fault;
    assert_false(result.gave_up);
    batch_free(&batch);
    buffer_free(&text);
    subjects_free(&subjects);
    return fault;
}

BEHAVIOUR(takes_most_of_its_limit)
{
    return (struct behaviour){.seconds = 0.9};
}

TEST(a_slow_batch_does_not_condemn_a_program_that_is_quick_enough_on_each_maze)
{
    assert_int_equal(run_forty(takes_most_of_its_limit, (struct trial){0}).verdict, VERDICT_OK);
}

TEST(a_limit_of_the_trials_own_holds_as_it_stands)
{
    struct fault fault = run_forty(takes_most_of_its_limit, (struct trial){.cpu_limit = 0.8});
    assert_string_equal(fault.message, "over the limit of 0.8 s of CPU time: it took 0.80 s");
}

BEHAVIOUR(hangs_on_9)
{
    return (struct behaviour){.seconds = count_cost(&batch->maze[i], 10) ? 1e9 : 0};
}

BEHAVIOUR(hangs_after_9)
{
    return i > 0 ? hangs_on_9(batch, i - 1) : (struct behaviour){0};
}

TEST(bisecting_finds_the_maze_or_the_pair)
{
    struct fault alone = run_forty(hangs_on_9, (struct trial){0});
    assert_int_equal(alone.verdict, VERDICT_TIMEOUT);
    assert_int_equal(alone.first * 100 + alone.count, 2501);
    struct fault pair = run_forty(hangs_after_9, (struct trial){0});
    assert_int_equal(pair.verdict, VERDICT_TIMEOUT);
    assert_int_equal(pair.first * 100 + pair.count, 2502);
}

BEHAVIOUR(is_starved_on_9)
{
    return (struct behaviour){.seconds = count_cost(&batch->maze[i], 10) ? 5 : 0, .cpu_share = 0.1};
}

BEHAVIOUR(sleeps_on_9)
{
    return (struct behaviour){.seconds = count_cost(&batch->maze[i], 10) ? 5 : 0,
                              .cpu_share = 0.001};
}

TEST(a_starved_program_gets_a_retry_and_a_sleeper_does_not)
{
    assert_int_equal(run_forty(is_starved_on_9, (struct trial){0}).verdict, VERDICT_OK);
    assert_int_equal(fake_runs, 2);
    assert_int_equal(run_forty(sleeps_on_9, (struct trial){0}).verdict, VERDICT_TIMEOUT);
}

BEHAVIOUR(hangs_on_the_seventh_of_any_input)
{
    return (struct behaviour){.seconds = i == 6 ? 1e9 : 0.001};
}

TEST(a_hang_that_needs_many_mazes_is_a_timeout)
{
    struct fault fault = run_forty(hangs_on_the_seventh_of_any_input, (struct trial){0});
    assert_int_equal(fault.verdict, VERDICT_TIMEOUT);
    assert_in_range(fault.count, 7, 13);
}

BEHAVIOUR(slows_down_with_each_maze)
{
    return (struct behaviour){.seconds = 0.02 * (double)i};
}

TEST(a_program_that_only_slows_down_over_a_long_input_passes)
{
    assert_int_equal(run_forty(slows_down_with_each_maze, (struct trial){0}).verdict, VERDICT_OK);
}

BEHAVIOUR(hangs_in_its_first_run)
{
    return (struct behaviour){.seconds = fake_runs <= 1 ? 1e9 : 0.001};
}

BEHAVIOUR(sleeps_in_its_first_run)
{
    return (struct behaviour){.seconds = fake_runs <= 1 ? 1e9 : 0.001, .cpu_share = 0.001};
}

TEST(a_hang_that_does_not_repeat_is_still_a_timeout)
{
    behave_fn *const ways[] = {hangs_in_its_first_run, sleeps_in_its_first_run};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct fault fault = run_forty(ways[i], (struct trial){0});
        assert_int_equal(fault.verdict, VERDICT_TIMEOUT);
        assert_true(fault.is_unsteady);
    }
}

BEHAVIOUR(is_a_little_slower_in_its_first_run)
{
    return (struct behaviour){.seconds = fake_runs <= 1 ? 0.06 : 0.02};
}

BEHAVIOUR(is_starved_in_its_first_two_runs)
{
    return (struct behaviour){.seconds = fake_runs <= 2 ? 1e9 : 0.001, .cpu_share = 0.1};
}

TEST(noise_and_starving_that_do_not_repeat_are_no_timeout)
{
    assert_int_equal(run_forty(is_a_little_slower_in_its_first_run, (struct trial){0}).verdict,
                     VERDICT_OK);
    assert_int_equal(run_forty(is_starved_in_its_first_two_runs, (struct trial){0}).verdict,
                     VERDICT_OK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_batch_does_not_condemn_a_program_that_is_quick_enough_on_each_maze),
        cmocka_unit_test(a_limit_of_the_trials_own_holds_as_it_stands),
        cmocka_unit_test(bisecting_finds_the_maze_or_the_pair),
        cmocka_unit_test(a_starved_program_gets_a_retry_and_a_sleeper_does_not),
        cmocka_unit_test(a_hang_that_needs_many_mazes_is_a_timeout),
        cmocka_unit_test(a_hang_that_does_not_repeat_is_still_a_timeout),
        cmocka_unit_test(noise_and_starving_that_do_not_repeat_are_no_timeout),
        cmocka_unit_test(a_program_that_only_slows_down_over_a_long_input_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
