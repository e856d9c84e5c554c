/* The shrinker, on a fake subject. */
#include "tests/unit/unit.h"

#include "gen/gen.h"
#include "maze/problem/description.h"
#include "maze/problem/promises.h"
#include "stress/findings/findings.h"
#include "tests/unit/fake_subject.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>

static const struct shrink_settings ample = {.seconds = 1000, .clock = fake_clock};

static struct batch weighted(const struct problem *problem, uint32_t side, size_t count,
                             uint64_t seed)
{
    struct recipe recipe = recipe_for(problem, family_named("weighted"), side, side, seed);
    struct batch batch = {0};
    for (size_t i = 0; i < count; i++) {
        struct maze maze = {0};
        generate(&maze, &recipe, i);
        batch_add(&batch, maze);
    }
    return batch;
}

/* Returns whether the fault showed again, and checks that it is still the same one. */
static bool shrink_with(behave_fn *behave, struct shrink_settings settings, struct batch *batch)
{
    struct subjects subjects = fake_subjects(behave, NULL);
    struct fault first =
                     trial_once((struct trial){.subject = subjects.subject, .batch = batch}).fault,
                 fault = first;
    struct evidence evidence = {0};
    assert_int_not_equal(first.verdict, VERDICT_OK);
    bool showed = shrink(subjects.subject, &settings, batch, &fault, &evidence);
    assert_true(same_fault(&first, &fault));
    evidence_free(&evidence);
    subjects_free(&subjects);
    return showed;
}

BEHAVIOUR(miscounts_two_nines)
{
    return (struct behaviour){.miscount = count_cost(&batch->maze[i], 10) >= 2};
}

TEST(any_input_shrinks_to_just_the_cells_that_matter)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct batch batch = weighted(default_problem(), 10 + (uint32_t)seed, 5, seed);
        assert_true(shrink_with(miscounts_two_nines, ample, &batch));
        assert_int_equal(batch.count, 1);
        assert_in_range(maze_cells(batch.maze), 4, 6);
        assert_int_equal(count_cost(batch.maze, 10), 2);
        assert_int_equal(count_cost(batch.maze, COST_FREE), maze_cells(batch.maze) - 2);
        batch_free(&batch);
    }
}

BEHAVIOUR(always_miscounts_legal_mazes)
{
    assert_true(maze_is_in(SCOPE_LEGAL, &batch->maze[i]));
    return (struct behaviour){.miscount = 1};
}

BEHAVIOUR(always_miscounts)
{
    return (struct behaviour){.miscount = 1};
}

TEST(every_input_tried_stays_within_the_scope)
{
    struct batch batch = weighted(default_problem(), 30, 2, 1);
    shrink_with(always_miscounts_legal_mazes, ample, &batch);
    assert_string_equal(text_of(&batch), "2 2/../../");
    struct shrink_settings beyond = ample;
    beyond.scope = SCOPE_BEYOND;
    shrink_with(always_miscounts, beyond, &batch);
    assert_string_equal(text_of(&batch), "1 2/../"); /* with no step, a miscount is bad format */
    batch_free(&batch);
}

BEHAVIOUR(fails_after_a_taller_maze)
{
    return (struct behaviour){.miscount =
                                  i > 0 && batch->maze[i - 1].grid.rows > batch->maze[i].grid.rows};
}

TEST(a_fault_that_needs_two_mazes_keeps_both)
{
    struct batch batch = batch_from("2 2/.1/11/5 2/.1/23/45/67/89/3 3/.12/345/678/2 2/../..");
    shrink_with(fails_after_a_taller_maze, ample, &batch);
    assert_string_equal(text_of(&batch), "3 2/../../../2 2/../../");
    batch_free(&batch);
}

BEHAVIOUR(crashes_when_tall_and_else_miscounts)
{
    return (struct behaviour){.signal = batch->maze[i].grid.rows >= 7 ? SIGSEGV : 0, .miscount = 1};
}

TEST(it_does_not_slip_to_another_fault)
{
    struct batch batch = weighted(default_problem(), 20, 1, 1);
    shrink_with(crashes_when_tall_and_else_miscounts, ample, &batch);
    assert_string_equal(text_of(&batch), "7 2/../../../../../../../");
    batch_free(&batch);
}

/* It passes 1 s where rows and columns add up to 24. */
BEHAVIOUR(takes_exponential_time)
{
    return (struct behaviour){
        .seconds = 1.5 * pow(2, batch->maze[i].grid.rows + batch->maze[i].grid.cols - 24.0)};
}

TEST(a_shrunk_timeout_still_passes_the_real_limit)
{
    struct batch batch = weighted(default_problem(), 60, 1, 1);
    double began = fake_clock();
    assert_true(shrink_with(takes_exponential_time, ample, &batch));
    assert_in_range(batch.maze->grid.rows + batch.maze->grid.cols, 24, 25);
    /* Under the full limit, the same steps would take a second or more each. */
    assert_true(fake_clock() - began < 0.4 * (double)fake_runs);
    batch_free(&batch);
}

/* It passes 1 s at 45,000 cells. */
BEHAVIOUR(takes_quadratic_time)
{
    return (struct behaviour){.seconds = pow(maze_cells(&batch->maze[i]) / 45000.0, 2)};
}

TEST(a_timeout_that_needs_a_large_maze_has_time_left_under_the_real_limit)
{
    struct problem problem = shipped_problem("poj2312"); /* with sides up to 300 */
    struct batch batch = weighted(&problem, 300, 1, 1);
    struct shrink_settings settings = {.seconds = 6, .clock = fake_clock};
    assert_true(shrink_with(takes_quadratic_time, settings, &batch));
    assert_in_range(batch_cells(&batch), 45000, 60000);
    free(problem.description);
    batch_free(&batch);
}

BEHAVIOUR(slowly_miscounts)
{
    return (struct behaviour){.seconds = 0.5, .miscount = 1};
}

TEST(it_stops_when_the_time_is_up_and_keeps_what_it_has)
{
    struct batch batch = weighted(default_problem(), 100, 1, 1);
    assert_true(shrink_with(slowly_miscounts,
                            (struct shrink_settings){.seconds = 1.2, .clock = fake_clock}, &batch));
    assert_int_equal(fake_runs, 1 + 3 + 1); /* the first run, the steps, the evidence */
    assert_in_range(batch_cells(&batch), 5, 5000);
    batch_free(&batch);
}

BEHAVIOUR(crashes_at_full_size)
{
    return (struct behaviour){.seconds = 0.1,
                              .signal = maze_cells(&batch->maze[i]) == 10000 ? SIGSEGV : 0};
}

TEST(a_fault_of_size_alone_gets_a_blank_maze_in_few_runs)
{
    struct batch batch = weighted(default_problem(), 100, 3, 1);
    shrink_with(crashes_at_full_size, ample, &batch);
    assert_int_equal(count_cost(batch.maze, COST_FREE), 10000);
    assert_in_range(fake_runs, 1, 20);
    batch_free(&batch);
}

BEHAVIOUR(crashes_at_full_size_with_a_nine)
{
    return count_cost(&batch->maze[i], 10) ? crashes_at_full_size(batch, i)
                                           : (struct behaviour){.seconds = 0.1};
}

TEST(cuts_that_all_fail_leave_time_to_clear_cells)
{
    struct batch batch = weighted(default_problem(), 100, 1, 1);
    shrink_with(crashes_at_full_size_with_a_nine,
                (struct shrink_settings){.seconds = 6, .clock = fake_clock}, &batch);
    assert_in_range(count_cost(batch.maze, COST_FREE), 9900, 9999);
    batch_free(&batch);
}

BEHAVIOUR(fails_only_once)
{
    return (struct behaviour){.miscount = fake_runs == 0};
}

TEST(a_fault_that_does_not_come_back_leaves_the_input_alone)
{
    struct batch batch = batch_from("2 3/.12/345");
    assert_false(shrink_with(fails_only_once, ample, &batch));
    assert_string_equal(text_of(&batch), "2 3/.12/345/");
    batch_free(&batch);
}

BEHAVIOUR(fails_on_two_shapes)
{
    const struct maze *maze = &batch->maze[i];
    return (struct behaviour){.miscount = (maze->grid.rows == 2 && maze->grid.cols == 9) ||
                                          (maze->grid.rows == 3 && maze->grid.cols == 2)};
}

TEST(a_fresh_start_finds_a_shape_that_deleting_cannot_reach)
{
    struct batch batch = batch_from("2 9/........./.........");
    struct shrink_settings afresh = ample;
    shrink_with(fails_on_two_shapes, afresh, &batch);
    assert_int_equal(batch_cells(&batch), 18);
    afresh.may_start_afresh = true;
    shrink_with(fails_on_two_shapes, afresh, &batch);
    assert_string_equal(text_of(&batch), "3 2/../../../");
    batch_free(&batch);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_input_shrinks_to_just_the_cells_that_matter),
        cmocka_unit_test(every_input_tried_stays_within_the_scope),
        cmocka_unit_test(a_fault_that_needs_two_mazes_keeps_both),
        cmocka_unit_test(it_does_not_slip_to_another_fault),
        cmocka_unit_test(a_shrunk_timeout_still_passes_the_real_limit),
        cmocka_unit_test(a_timeout_that_needs_a_large_maze_has_time_left_under_the_real_limit),
        cmocka_unit_test(it_stops_when_the_time_is_up_and_keeps_what_it_has),
        cmocka_unit_test(a_fault_of_size_alone_gets_a_blank_maze_in_few_runs),
        cmocka_unit_test(cuts_that_all_fail_leave_time_to_clear_cells),
        cmocka_unit_test(a_fault_that_does_not_come_back_leaves_the_input_alone),
        cmocka_unit_test(a_fresh_start_finds_a_shape_that_deleting_cannot_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
