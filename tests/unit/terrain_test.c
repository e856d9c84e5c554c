/* The solvers and the oracle under the rules of terrain. */
#include "gen/cases.h"
#include "gen/gen.h"
#include "judge/oracle/oracle.h"
#include "judge/referee/referee.h"
#include "run/run.h"
#include "solvers/fast/choice.h"
#include "solvers/library/weights.h"
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

static const struct rules four = {0}, eight = {408, 577, false, false};
static struct maze maze;
static struct scratch scratch;

static void draw(const char *family, uint32_t side, uint32_t max_cost, struct rules rules)
{
    struct recipe recipe = recipe_for(default_problem(), family_named(family), side, side, 1);
    recipe.max_cost = max_cost;
    recipe.reachable = true;
    generate(&maze, &recipe, 0);
    maze.query.rules = rules;
}

static void set_cells(uint32_t rows, uint32_t cols, const uint16_t *cost, struct rules rules)
{
    maze_free(&maze);
    maze = maze_new(default_problem(), rows, cols);
    memset(maze.grid.byte, COST_FREE, maze_cells(&maze));
    maze_convert(&maze, CELL_WIDE_COST);
    for (uint32_t cell = 0; cell < maze_cells(&maze); cell++)
        maze_set_cost(&maze, cell, cost[cell]);
    maze.query.rules = rules;
}

/* Every solver that takes the maze, on each of its paths. Returns the goal's time. */
static uint64_t check_all_solvers(void)
{
    struct expectation *found = expect_batch(&(struct batch){&maze, 1}), expected = *found;
    free(found);
    for (const struct solver *const *solver = all_solvers; *solver; solver++) {
        int paths = !is_given((*solver)->flags, &maze)  ? 0
                    : (*solver)->flags & SOLVER_VECTORS ? 3
                                                        : 1;
        for (int path = 0; path < paths; path++) {
            struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
            problem.no_avx512 = path == 1;
            problem.no_vectors = path == 2;
            struct solver_result result = solve_with(*solver, &problem, &scratch);
            struct fault fault;
            if (!judge_result(&maze, expected, *solver, false, &result, scratch.field, &fault))
                fail_msg("%s, path %d, on %ux%u: %s", (*solver)->name, path, maze.grid.rows,
                         maze.grid.cols, fault.message);
        }
    }
    return expected.time;
}

static struct solver_result solved_by_auto(void)
{
    struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
    return solve_with(find_built_in("auto"), &problem, &scratch);
}

TEST(small_mazes_have_the_times_worked_out_on_paper)
{
    static const uint16_t squeeze[] = {9, 0, 0, 300}, one_wall[] = {9, 0, 2, 300};
    set_cells(2, 2, squeeze, (struct rules){2, 3, false, false});
    assert_int_equal(check_all_solvers(), UNREACHABLE);
    maze.query.rules.cuts_corners = true;
    assert_int_equal(check_all_solvers(), 3 * 300);
    set_cells(2, 2, one_wall, (struct rules){1, 1, false, false});
    assert_int_equal(check_all_solvers(), 2 + 300);
    maze.query.rules.cuts_corners = true;
    assert_int_equal(check_all_solvers(), 300);
    maze.query.rules = four;
    maze.query.starts[++maze.query.other_start_count] = 2;
    assert_int_equal(check_all_solvers(), 300);
}

TEST(random_mazes_under_every_rule)
{
    unsigned seen = 0;
    for (uint64_t seed = 0; seed < 1200; seed++) {
        struct prng prng = prng_stream(3, seed);
        uint32_t unused = 0, most = seed % 8 ? 20 : 90, rows = prng_between(&prng, 1, most);
        maze_free(&maze);
        maze = random_maze(default_problem(), &prng, rows, prng_between(&prng, 1, most),
                           SCOPE_SOLVERS, &unused);
        turn_to_terrain(&maze, SOLVER_ALL_TERRAIN, &prng);
        seen |= 1U << needs_of(&maze) / SOLVER_WIDE_COSTS;
        check_all_solvers();
    }
    assert_int_equal(seen, 0xFFFE);
}

/* A route that comes back to a tile much later makes its window of time move on. */
TEST(long_winding_routes_outlast_a_window)
{
    static const uint32_t highest[] = {1, 1200, 65535};
    static const char *const names[] = {"serpentine", "spiral", "labyrinth"};
    for (uint32_t i = 0; i < 36; i++) {
        draw(names[i % 3], 100, 11, i / 9 % 2 ? eight : four);
        for (uint32_t cell = 0; cell < maze_cells(&maze); cell++)
            maze.grid.wide[cell] = (uint16_t)(maze.grid.wide[cell] ? highest[i / 3 % 3] : 0);
        maze.query.rules.wants_field = i >= 18;
        mark_if_costly(&maze);
        assert_in_range(check_all_solvers(), 200, UNREACHABLE - 1);
    }
}

TEST(times_pass_32_bits)
{
    for (uint64_t seed = 0; seed < 4; seed++) {
        maze_free(&maze);
        maze = past_32_bits(default_problem(), SOLVER_ALL_TERRAIN, &(struct prng){seed});
        assert_in_range(check_all_solvers(), UINT32_MAX - 100000ULL, 3ULL << 32);
    }
    draw("uniform", 200, 65535, eight);
    for (uint32_t cell = 0; cell < maze_cells(&maze); cell++)
        maze.grid.wide[cell] = 65535;
    assert_int_equal(check_all_solvers(), 199ULL * 65535 * 577);
}

TEST(the_proof_refuses_a_field_of_other_rules)
{
    static const struct rules rules[] = {
        {0}, {2, 3, false, false}, {2, 3, true, false}, {3, 4, false, false}};
    struct oracle oracle = {0};
    for (size_t i = 0; i < COUNT_OF(rules) * COUNT_OF(rules); i++) {
        draw("random", 20, 255, rules[i / COUNT_OF(rules)]);
        oracle_solve(&oracle, &maze);
        maze.query.rules = rules[i % COUNT_OF(rules)];
        assert_int_equal(field_is_proven(&maze, oracle.time, NULL),
                         i / COUNT_OF(rules) == i % COUNT_OF(rules));
    }
    maze.query.starts[++maze.query.other_start_count] = maze.query.goal;
    assert_false(field_is_proven(&maze, oracle.time, NULL));
    oracle_free(&oracle);
}

TEST(a_short_query_does_not_pay_for_the_whole_grid)
{
    if (!tiles_can_run(&(struct solver_problem){0}))
        skip();
    static const char *const names[] = {"terrain", "labyrinth"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        draw(names[i], 1000, 255, eight);
        maze.query.goal = is_wall(&maze, 1) ? maze.grid.cols : 1;
        assert_in_range(solved_by_auto().expanded, 0, 2000);
        assert_in_range(scratch.peak, 1, 64 << 10);
    }
}

TEST(a_large_query_takes_12_bytes_a_cell_at_most)
{
    for (size_t i = 0; i < 2 * family_count; i++) {
        draw(families[i / 2].name, 300, 65535, (struct rules){408, 577, i % 2, false});
        solved_by_auto();
        assert_in_range(scratch.peak, 1, 12 * maze_cells(&maze));
    }
}

static void expect_weights(double ratio, uint16_t diagonal, uint16_t straight)
{
    assert_int_equal(weights_for(ratio).diagonal, diagonal);
    assert_int_equal(weights_for(ratio).straight, straight);
}

TEST(a_ratio_becomes_whole_weights)
{
    expect_weights(ROOT_OF_TWO, OCTILE_DIAGONAL, OCTILE_STRAIGHT);
    expect_weights(1.41421356, 577, 408);
    expect_weights(1, 1, 1);
    expect_weights(1.4, 7, 5);
    expect_weights(1.4142, 7071, 5000);
    expect_weights(4.0 / 3, 4, 3);
    expect_weights(1000, 1000, 1);
    expect_weights(1.00001, 0, 0);
    expect_weights(0.9, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_mazes_have_the_times_worked_out_on_paper),
        cmocka_unit_test(random_mazes_under_every_rule),
        cmocka_unit_test(long_winding_routes_outlast_a_window),
        cmocka_unit_test(times_pass_32_bits),
        cmocka_unit_test(the_proof_refuses_a_field_of_other_rules),
        cmocka_unit_test(a_short_query_does_not_pay_for_the_whole_grid),
        cmocka_unit_test(a_large_query_takes_12_bytes_a_cell_at_most),
        cmocka_unit_test(a_ratio_becomes_whole_weights),
    };
    scratch = scratch_create(SCRATCH_CHECKED);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
