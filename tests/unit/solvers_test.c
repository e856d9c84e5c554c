/* Every solver against the oracle, on seeded mazes. */
#include "gen/gen.h"
#include "judge/solver_check.h"
#include "run/registry.h"
#include "run/scratch.h"
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

extern const struct solver stored_relax; /* tests/stored/relax.c */

static struct maze maze;
static struct scratch scratch;

static void draw(const struct family *family, uint32_t rows, uint32_t cols, uint64_t seed)
{
    struct recipe recipe = recipe_for(family, rows, cols, seed);
    generate(&maze, &recipe, 0);
}

static void check_solver(const struct solver *solver, struct expectation expected, bool no_vectors)
{
    struct solver_problem problem = problem_for(&maze);
    problem.no_vectors = no_vectors;
    struct solver_result result = solve_with(solver, &problem, &scratch);
    struct fault fault = {0};
    if (!judge_result(&maze, expected, solver, false, &result, &fault))
        fail_msg("%s on %ux%u from %u to %u: %s", solver->name, maze.rows, maze.cols, maze.start,
                 maze.goal, fault.message);
    problem.time_only = true;
    result = solve_with(solver, &problem, &scratch);
    assert_int_equal(route_of(&result, &maze).time, expected.time);
}

static uint32_t check_all_solvers(void)
{
    struct expectation *found = expect_batch(&(struct batch){&maze, 1}), expected = *found;
    free(found);
    for (const struct solver *const *solver = all_solvers; *solver; solver++) {
        if (!solver_is_supported(*solver))
            continue;
        check_solver(*solver, expected, false);
        if ((*solver)->flags & SOLVER_VECTORS)
            check_solver(*solver, expected, true);
    }
    if (maze_cells(&maze) <= 400)
        check_solver(&stored_relax, expected, false);
    return expected.time;
}

static const char *sweep_path(bool no_vectors)
{
    struct solver_problem problem = problem_for(&maze);
    problem.no_vectors = no_vectors;
    return solve_with(solver_named("sweep"), &problem, &scratch).path;
}

static bool has_avx2(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
#else
    return false;
#endif
}

TEST(all_families_in_all_shapes)
{
    static const uint32_t sides[] = {1, 2, 3, 15, 16, 17, 31, 33, 64, 100};
    for (size_t family = 0; family < family_count; family++) {
        for (size_t shape = 0; shape < COUNT_OF(sides) * COUNT_OF(sides); shape++) {
            draw(&families[family], sides[shape / COUNT_OF(sides)], sides[shape % COUNT_OF(sides)],
                 shape);
            check_all_solvers();
        }
    }
}

TEST(any_start_and_goal)
{
    struct prng prng = {1};
    unsigned unreachable = 0, cases = 1500;
    for (unsigned i = 0; i < cases; i++) {
        uint32_t most = i % 3 ? 70 : 5, rows = prng_between(&prng, 1, most);
        draw(&families[i % family_count], rows, prng_between(&prng, 1, most), i);
        maze.start = prng_below(&prng, maze_cells(&maze));
        maze.goal = prng_below(&prng, maze_cells(&maze));
        unreachable += check_all_solvers() == UNREACHABLE;
    }
    assert_in_range(unreachable, cases / 10, cases / 2);
}

TEST(sides_around_1024)
{
    for (uint32_t side = 1023; side <= 1025; side++) {
        draw(family_named("weighted"), side, 40, side);
        check_all_solvers();
        maze_transpose(&maze);
        check_all_solvers();
    }
    draw(family_named("rooms"), 1030, 1026, 1);
    check_all_solvers();
}

/* The start's monster moves the time a second at a go, across the end of sixteen bits. */
TEST(times_past_sixteen_bits_stay_on_the_vector_path)
{
    maze_resize(&maze, 40, 6515);
    memset(maze.cost, SOLVER_MAX_COST, maze_cells(&maze));
    for (uint8_t hp = 3; hp <= 7; hp++) {
        maze.cost[0] = hp + 1;
        assert_int_equal(check_all_solvers(), 65530 + hp);
        assert_string_equal(sweep_path(false), has_avx2() ? "avx2" : "packed");
    }
    draw(family_named("weighted"), 48, 40000, 1);
    assert_in_range(check_all_solvers(), 2 * 65536, UNREACHABLE - 1);
    assert_string_equal(sweep_path(false), has_avx2() ? "avx2" : "packed");
}

TEST(sweep_takes_each_of_its_paths)
{
    draw(family_named("weighted"), 200, 200, 1);
    assert_string_equal(sweep_path(true), "packed");
    if (!has_avx2())
        skip();
    assert_string_equal(sweep_path(false), "avx2");

    draw(family_named("serpentine"), 200, 200, 1);
    assert_string_equal(sweep_path(false), "packed");

    /* Corridors three cells wide look open, but double back too often to be swept. */
    draw(family_named("weighted"), 401, 400, 1);
    for (uint32_t row = 3; row < maze.rows; row += 4)
        memset(maze.cost + row * maze.cols + row / 4 % 2, COST_WALL, maze.cols - 1);
    assert_int_not_equal(check_all_solvers(), UNREACHABLE);
    assert_string_equal(sweep_path(false), "avx2+packed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_families_in_all_shapes),
        cmocka_unit_test(any_start_and_goal),
        cmocka_unit_test(sides_around_1024),
        cmocka_unit_test(times_past_sixteen_bits_stay_on_the_vector_path),
        cmocka_unit_test(sweep_takes_each_of_its_paths),
    };
    scratch = scratch_create(SCRATCH_CHECKED);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
