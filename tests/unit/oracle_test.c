#include "gen/cases.h"
#include "gen/gen.h"
#include "judge/oracle/oracle.h"
#include "maze/problem/description.h"
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

static struct maze maze;
static struct oracle oracle;

static void set_maze(uint32_t rows, const char *cells)
{
    maze.problem = default_problem();
    maze_resize(&maze, CELL_SYMBOL, rows, (uint32_t)strlen(cells) / rows);
    for (uint32_t i = 0; cells[i]; i++)
        maze_set_cost(&maze, i, (uint8_t)strcspn("X.123456789", (char[]){cells[i], '\0'}));
}

TEST(a_field_worked_out_on_paper)
{
    set_maze(3, "2.9..X.1.");
    const uint64_t field[] = {2, 3, 13, 3, 4, UNREACHABLE, 4, 6, 7};
    assert_int_equal(oracle_solve(&oracle, &maze), 7);
    assert_memory_equal(oracle.time, field, sizeof field);
}

TEST(the_edge_cases_of_the_problem)
{
    static const struct {
        const char *row;
        uint64_t time;
    } cases[] = {{".", 0},           {"7", 7}, {".9", 10}, {"X", UNREACHABLE}, {"X.", UNREACHABLE},
                 {".X", UNREACHABLE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        set_maze(1, cases[i].row);
        assert_int_equal(oracle_solve(&oracle, &maze), cases[i].time);
    }
}

static void expect_route(uint32_t start, uint32_t goal, uint8_t first, uint8_t second)
{
    set_maze(2, "....");
    maze.query.start = start;
    maze.query.goal = goal;
    oracle_solve(&oracle, &maze);
    struct route route = oracle_route(&oracle, &maze);
    assert_int_equal(route.move_count, 2);
    assert_int_equal(route.moves[0], first);
    assert_int_equal(route.moves[1], second);
}

TEST(ties_go_up_left_down_right_from_the_goal)
{
    expect_route(0, 3, SOLVER_RIGHT, SOLVER_DOWN);
    expect_route(1, 2, SOLVER_LEFT, SOLVER_DOWN);
    expect_route(2, 1, SOLVER_UP, SOLVER_RIGHT);
    expect_route(3, 0, SOLVER_LEFT, SOLVER_UP);
}

TEST(a_field_with_any_one_cell_damaged_is_not_proven)
{
    for (size_t i = 0; i < 5 * family_count; i++) {
        struct recipe recipe = recipe_for(default_problem(), &families[i % family_count], 9, 11, i);
        generate(&maze, &recipe, 0);
        oracle_solve(&oracle, &maze);
        for (uint32_t cell = 0; cell < maze_cells(&maze); cell++) {
            uint64_t right = oracle.time[cell];
            const uint64_t tried[] = {right + 1, right - 1, 0, 17, UNREACHABLE, right};
            for (size_t k = 0; k < COUNT_OF(tried); k++) {
                oracle.time[cell] = tried[k];
                assert_int_equal(field_is_proven(&maze, oracle.time, NULL), tried[k] == right);
            }
        }
    }
}

TEST(a_field_that_is_wrong_as_a_whole_is_not_proven)
{
    const uint64_t none = UNREACHABLE;
    set_maze(1, "..X..");
    assert_true(field_is_proven(&maze, (uint64_t[]){0, 1, none, none, none}, NULL));
    assert_false(field_is_proven(&maze, (uint64_t[]){1, 2, none, none, none}, NULL));
    assert_false(field_is_proven(&maze, (uint64_t[]){0, 1, none, 3, 4}, NULL));
    assert_false(field_is_proven(&maze, (uint64_t[]){none, none, none, none, none}, NULL));
}

TEST(the_longest_fixed_route_holds_nearly_two_thirds_of_the_cells_in_every_problem_with_walls)
{
    struct names names = shipped_problems();
    for (size_t p = 0; p < names.count; p++) {
        struct problem problem = shipped_problem(names.name[p]);
        struct batch batch = {0};
        struct oracle proven = {0};
        add_fixed_mazes(&batch, &problem, &fixed_inputs[7], 100);
        uint64_t time = oracle_solve(&proven, batch.maze),
                 highest = entry_time(problem.open_cost[problem.open_count - 1]);
        assert_in_range(time, (problem.has_walls ? 6530 : 197) * highest, 6540 * highest);
        oracle_free(&proven);
        batch_free(&batch);
        free(problem.description);
    }
    names_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {

        cmocka_unit_test(
            the_longest_fixed_route_holds_nearly_two_thirds_of_the_cells_in_every_problem_with_walls),
        cmocka_unit_test(a_field_worked_out_on_paper),
        cmocka_unit_test(the_edge_cases_of_the_problem),
        cmocka_unit_test(ties_go_up_left_down_right_from_the_goal),
        cmocka_unit_test(a_field_with_any_one_cell_damaged_is_not_proven),
        cmocka_unit_test(a_field_that_is_wrong_as_a_whole_is_not_proven),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
