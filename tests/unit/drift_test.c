/* A benchmark on a clock of the test's own, which only a solver's calls move. */
#include "tests/unit/unit.h"

#include "bench/measure/measure.h"
#include "bench/results/results.h"
#include "run/process/process.h"
#include "run/process/supervisor.h"
#include "run/run.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Shared with the workers. `work` is the time that would have passed with no slow spell. */
static struct machine {
    uint64_t nanoseconds, work;
    uint64_t spell_from, spell_to;
    bool has_unlike_mazes;
} * machine;

enum { NS_A_CELL = 1000, SLOWDOWN = 3 };

/* Takes the place of the C library's, for every clock. */
int clock_gettime(clockid_t clock, struct timespec *now) // NOLINT(readability-inconsistent-*)
{
    (void)clock;
    uint64_t nanoseconds = machine ? machine->nanoseconds : 0;
    *now = (struct timespec){(time_t)(nanoseconds / 1000000000), (long)(nanoseconds % 1000000000)};
    return 0;
}

/* From 1 to 10, and the same whenever that maze is solved. */
static uint64_t cost_of_kind(const struct solver_problem *problem)
{
    return problem->cost[1];
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    uint64_t work = (uint64_t)NS_A_CELL * problem->rows * problem->cols;
    if (machine->has_unlike_mazes)
        work *= cost_of_kind(problem);
    bool is_slow = machine->work >= machine->spell_from && machine->work < machine->spell_to;
    machine->work += work;
    machine->nanoseconds += is_slow ? SLOWDOWN * work : work;
    find_built_in("dial")->solve(problem, scratch, result);
}

static const struct solver linear = {.name = "linear", .solve = solve};

static struct results run_and_free(struct plan *plan)
{
    subjects_add(&plan->subjects, built_in_subject(&linear));
    char *folder = make_staging_folder(temp_folder());
    struct store store = store_open(folder);
    struct results results = run_plan(plan, "test", &store);
    store_finish(&store);
    out_close(&store.out);
    plan_free(plan);
    free(folder);
    return results;
}

static struct results run_with_spell(uint64_t from, uint64_t to, double most_held_bytes)
{
    struct plan plan = {.problem = default_problem(),
                        .seed = 1,
                        .walls = SHARE_DEFAULT,
                        .monsters = SHARE_DEFAULT,
                        .mazes = 1,
                        .budget = 0.002,
                        .most_held_bytes = most_held_bytes};
    *machine = (struct machine){.spell_from = from, .spell_to = to};
    for (uint32_t i = 0; i < 6; i++)
        plan_add_family(&plan, family_named(i < 3 ? "random" : "rooms"), 16U << i % 3,
                        16U << i % 3);
    struct results results = run_and_free(&plan);

    assert_int_equal(results.main.count, 6);
    return results;
}

static struct estimate slowdown_at(const struct point *point)
{
    struct estimate time = time_of(&point->of[0]);
    double undisturbed = 1e-9 * NS_A_CELL * point->cells;
    return (struct estimate){time.value / undisturbed, time.low / undisturbed,
                             time.high / undisturbed};
}

TEST(a_slow_quarter_of_the_run_moves_no_point_and_widens_the_intervals)
{
    struct results quiet = run_with_spell(0, 0, INFINITY);
    uint64_t whole = machine->work;
    results_free(&quiet);
    for (uint64_t eighths = 0; eighths <= 6; eighths++) {
        uint64_t from = whole * eighths / 8;
        struct results results = run_with_spell(from, from + whole / 4, INFINITY);
        double least = INFINITY, most = 0, highest = 0;
        for (size_t p = 0; p < results.main.count; p++) {
            struct estimate slowdown = slowdown_at(&results.main.point[p]);
            least = fmin(least, slowdown.value);
            most = fmax(most, slowdown.value);
            highest = fmax(highest, slowdown.high);
        }
        assert_true((double)machine->nanoseconds > 1.4 * (double)machine->work);
        assert_true(most / least < 1.1);
        /* The first quarter is mostly verifying, and disturbs only one round. */
        assert_true(eighths < 2 || highest > 0.9 * SLOWDOWN);
        results_free(&results);
    }
}

/* A maze that came out differently would have another time, which the timed calls check. */
TEST(mazes_that_cannot_be_held_are_made_again_for_each_round)
{
    struct results results = run_with_spell(0, 0, 1000);
    assert_false(has_faulty_competitor(&results));
    for (size_t p = 0; p < results.main.count; p++) {
        assert_int_equal(results.main.point[p].of[0].count, 9);
        assert_true(fabs(slowdown_at(&results.main.point[p]).value - 1) < 0.001);
    }
    results_free(&results);
}

TEST(a_point_is_the_mean_of_its_unlike_mazes_and_its_interval_shows_them)
{
    enum { MAZES = 3 };
    struct plan plan = {.problem = default_problem(),
                        .seed = 1,
                        .walls = SHARE_DEFAULT,
                        .monsters = SHARE_DEFAULT,
                        .mazes = MAZES,
                        .rounds = 5,
                        .budget = 0.002,
                        .most_held_bytes = INFINITY};
    plan_add_family(&plan, family_named("weighted"), 512, 512);
    AUTO_BATCH batch = task_mazes(&plan, plan.task, MAZES);
    double cost[MAZES], mean = 0;
    for (size_t i = 0; i < MAZES; i++)
        mean += (cost[i] = cell_cost(&batch.maze[i], 1)) / MAZES;
    assert_true(fabs(median((struct series){cost, MAZES}) / mean - 1) > 0.05);

    *machine = (struct machine){.has_unlike_mazes = true};
    struct results results = run_and_free(&plan);
    struct estimate found = slowdown_at(results.main.point);
    assert_true(fabs(found.value / mean - 1) < 0.001);
    assert_true(found.low < 0.8 * mean && found.high > 1.2 * mean);
    results_free(&results);
}

int main(int argc, char **argv)
{
    /* Describing the machine runs git, and this program is then started again to supervise it. */
    if (argc > 0 && strcmp(argv[0], SUPERVISOR_NAME) == 0)
        return supervisor_main(argv + 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_quarter_of_the_run_moves_no_point_and_widens_the_intervals),
        cmocka_unit_test(mazes_that_cannot_be_held_are_made_again_for_each_round),
        cmocka_unit_test(a_point_is_the_mean_of_its_unlike_mazes_and_its_interval_shows_them),
    };
    machine = shared_alloc(sizeof *machine);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
