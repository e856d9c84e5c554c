/* What each family promises. tests/cli/gen.bats pins their bytes. */
#include "bench/measure/measure.h"
#include "gen/gen.h"
#include "judge/oracle/oracle.h"
#include "maze/problem/promises.h"
#include "tests/unit/unit.h"

static struct maze maze;
static struct oracle oracle;

static void draw(const char *family, uint32_t rows, uint32_t cols)
{
    struct recipe recipe = recipe_for(default_problem(), family_named(family), rows, cols, 1);
    generate(&maze, &recipe, 0);
}

static uint32_t count_cost(uint32_t cost)
{
    uint32_t count = 0;
    for (uint32_t cell = 0; cell < maze_cells(&maze); cell++)
        count += cell_cost(&maze, cell) == cost;
    return count;
}

/* The first outputs for seed 0 of Vigna's splitmix64.c. */
TEST(the_generator_is_splitmix64)
{
    struct prng prng = {0};
    assert_int_equal(prng_next(&prng), 0xE220A8397B1DCDAFU);
    assert_int_equal(prng_next(&prng), 0x6E789E6AA1B965F4U);
}

TEST(every_shape_is_legal_and_reachable_unless_blocked)
{
    for (size_t i = 0; i < family_count; i++) {
        for (uint32_t shape = 0; shape < 24 * 24; shape++) {
            struct recipe recipe =
                recipe_for(default_problem(), &families[i], 2 + shape / 24, 2 + shape % 24, shape);
            recipe.transpose = shape % 5 == 0;
            recipe.reachable = families[i].walls > 0;
            if (recipe.reachable && (recipe.rows < 6 || recipe.cols < 6))
                continue; /* scattered walls cut nearly every thin maze */
            generate(&maze, &recipe, 0);
            assert_true(maze.grid.rows == recipe.rows && maze.grid.cols == recipe.cols);
            assert_true(maze_is_in(SCOPE_LEGAL, &maze));
            if ((oracle_solve(&oracle, &maze) == UNREACHABLE) != families[i].is_unreachable)
                fail_msg("%s at %ux%u", families[i].name, maze.grid.rows, maze.grid.cols);
        }
    }
}

TEST(the_ends_stay_open_among_any_walls)
{
    for (uint32_t i = 0; i < 9 * family_count; i++) {
        struct recipe recipe =
            recipe_for(default_problem(), &families[i / 9], 1 + i % 3, 1 + i / 3 % 3, i);
        recipe.walls = recipe.monsters = SHARE_ALL;
        generate(&maze, &recipe, 0);
        assert_int_equal(cell_cost(&maze, maze.query.start), COST_FREE);
        assert_int_not_equal(cell_cost(&maze, maze.query.goal), COST_WALL);
    }
}

/* Of 250,000 cells; each allowance is about five standard deviations. */
TEST(shares_are_as_listed)
{
    draw("empty", 500, 500);
    assert_int_equal(count_cost(COST_FREE), 250000);
    draw("weighted", 500, 500);
    assert_int_equal(count_cost(COST_WALL), 0);
    for (uint8_t cost = 1; cost <= 10; cost++)
        assert_in_range(count_cost(cost), 25000 - 750, 25000 + 750);
    draw("random", 500, 500);
    assert_in_range(count_cost(COST_WALL), 50000 - 1000, 50000 + 1000);
    assert_in_range(count_cost(COST_FREE), 140000 - 1250, 140000 + 1250);
    draw("dense", 500, 500);
    assert_in_range(count_cost(COST_WALL), 90000 - 1200, 90000 + 1200);
    draw("uniform", 500, 500);
    assert_in_range(cell_cost(&maze, 1), 2, 10);
    assert_int_equal(count_cost(cell_cost(&maze, 1)), 250000 - 1);
}

TEST(a_labyrinth_is_a_tree)
{
    for (uint32_t shape = 0; shape < 100; shape++) {
        draw("labyrinth", 11 + shape / 10, 11 + shape % 10);
        oracle_solve(&oracle, &maze);
        uint32_t cells = maze_cells(&maze), passages = 0;
        for (uint32_t cell = 0; cell < cells; cell++) {
            if (is_wall(&maze, cell))
                continue;
            assert_int_not_equal(oracle.time[cell], UNREACHABLE);
            passages += maze_place(&maze, cell).col > 0 && !is_wall(&maze, cell - 1);
            passages += maze_place(&maze, cell).row > 0 && !is_wall(&maze, cell - maze.grid.cols);
        }
        assert_int_equal(passages, cells - count_cost(COST_WALL) - 1);
    }
}

TEST(a_serpentine_route_covers_half_the_maze)
{
    for (uint32_t side = 97; side <= 100; side++) {
        draw("serpentine", side, side);
        oracle_solve(&oracle, &maze);
        assert_in_range(oracle_route(&oracle, &maze).move_count, side * side * 48 / 100,
                        side * side);
    }
}

TEST(blocked_is_found_out_late)
{
    draw("blocked", 100, 100);
    oracle_solve(&oracle, &maze);
    uint32_t reached = 0;
    for (uint32_t cell = 0; cell < maze_cells(&maze); cell++)
        reached += oracle.time[cell] != UNREACHABLE;
    assert_in_range(reached, 8000, 9999);
}

static void check_query(const struct maze *query, const struct maze *whole, enum query_kind kind)
{
    struct place from = maze_place(query, query->query.start),
                 to = maze_place(query, query->query.goal);
    assert_ptr_equal(query->grid.byte, whole->grid.byte);
    assert_int_not_equal(query->query.start, query->query.goal);
    assert_int_equal(goal_is_reachable(query), kind == QUERY_NEAR || goal_is_reachable(whole));
    if (kind == QUERY_REVERSE)
        assert_true(query->query.start == whole->query.goal &&
                    query->query.goal == whole->query.start);
    if (kind == QUERY_ACROSS && goal_is_reachable(whole))
        assert_true(from.row < to.row && from.col > to.col);
    if (kind == QUERY_NEAR)
        assert_true(from.row - to.row + 20 <= 40 && from.col - to.col + 20 <= 40);
}

TEST(each_kind_of_ends_keeps_its_promise)
{
    struct prng prng = {14};
    for (size_t i = 0; i < family_count * QUERY_KINDS; i++) {
        struct recipe recipe = recipe_for(default_problem(), &families[i / QUERY_KINDS], 60, 70, i);
        struct maze own = {0};
        struct batch queries = {0};
        recipe.reachable = true;
        generate(&own, &recipe, 0);
        add_queries(&queries, &own, i % QUERY_KINDS, 10, &prng);
        assert_int_equal(queries.count, 10);
        for (size_t q = 0; q < queries.count; q++)
            check_query(&queries.maze[q], &own, i % QUERY_KINDS);
        maze_free(&own);
        batch_free(&queries);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(every_shape_is_legal_and_reachable_unless_blocked),
        cmocka_unit_test(the_ends_stay_open_among_any_walls),
        cmocka_unit_test(shares_are_as_listed),
        cmocka_unit_test(a_labyrinth_is_a_tree),
        cmocka_unit_test(a_serpentine_route_covers_half_the_maze),
        cmocka_unit_test(blocked_is_found_out_late),
        cmocka_unit_test(each_kind_of_ends_keeps_its_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
