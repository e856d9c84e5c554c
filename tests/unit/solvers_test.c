/* Every solver against the oracle, on seeded mazes. */
#include "gen/cases.h"
#include "gen/gen.h"
#include "judge/referee/referee.h"
#include "run/run.h"
#include "solvers/fast/choice.h"
#include "tests/unit/unit.h"

#include <stdlib.h>
#include <string.h>

extern const struct solver stored_relax; /* tests/stored/relax.c */

static struct maze maze;
static struct scratch scratch;

static void draw(const struct family *family, uint32_t rows, uint32_t cols, uint64_t seed)
{
    struct recipe recipe = recipe_for(default_problem(), family, rows, cols, seed);
    generate(&maze, &recipe, 0);
}

static void check_solver(const struct solver *solver, struct expectation expected, bool no_vectors)
{
    struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
    problem.no_vectors = no_vectors;
    struct solver_result result = solve_with(solver, &problem, &scratch);
    struct fault fault = {0};
    if (!judge_result(&maze, expected, solver, false, &result, NULL, &fault))
        fail_msg("%s on %ux%u from %u to %u: %s", solver->name, maze.grid.rows, maze.grid.cols,
                 maze.query.start, maze.query.goal, fault.message);
    problem.time_only = true;
    result = solve_with(solver, &problem, &scratch);
    assert_int_equal(route_of(&result, NULL, &maze).time, expected.time);
}

static uint64_t check_all_solvers(void)
{
    struct expectation *found = expect_batch(&(struct batch){&maze, 1}), expected = *found;
    free(found);
    for (const struct solver *const *solver = all_solvers; *solver; solver++) {
        if (!solver_is_supported(*solver) || !is_given((*solver)->flags, &maze))
            continue;
        check_solver(*solver, expected, false);
        if ((*solver)->flags & SOLVER_VECTORS)
            check_solver(*solver, expected, true);
    }
    if (maze_cells(&maze) <= 400)
        check_solver(&stored_relax, expected, false);
    return expected.time;
}

static const char *path_of(const char *solver, bool no_vectors)
{
    struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
    problem.no_vectors = no_vectors;
    return solve_with(solver_named(solver, default_problem()), &problem, &scratch).path;
}

static void require_vectors(void)
{
    if (!tiles_can_run(&(struct solver_problem){0}))
        skip();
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
        maze.query.start = prng_below(&prng, maze_cells(&maze));
        maze.query.goal = prng_below(&prng, maze_cells(&maze));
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
    draw(family_named("rooms"), 530, 514, 1);
    check_all_solvers();
}

/* The start's monster moves the time a second at a go, across the end of sixteen bits. */
TEST(times_past_sixteen_bits)
{
    maze.problem = default_problem();
    maze_resize(&maze, CELL_SYMBOL, 20, 6535);
    memset(maze.grid.byte, SOLVER_MAX_COST, maze_cells(&maze));
    for (uint8_t hp = 4; hp <= 6; hp++) {
        maze_set_cost(&maze, 0, hp + 1);
        assert_int_equal(check_all_solvers(), 65530 + hp);
    }
    draw(family_named("serpentine"), 301, 300, 1);
    assert_in_range(check_all_solvers(), 65536, UNREACHABLE - 1);
}

TEST(the_edges_of_tiles_and_of_auto)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        struct prng prng = prng_stream(1, seed);
        uint32_t unused = 0;
        maze_free(&maze);
        maze = edge_maze(default_problem(), &prng, &unused);
        check_all_solvers();
    }
}

static size_t memory_for_a_short_query(uint32_t side, uint64_t *expanded)
{
    maze.problem = default_problem();
    maze_resize(&maze, CELL_SYMBOL, side, side);
    memset(maze.grid.byte, 3, maze_cells(&maze));
    maze.query.start = 200 * side + 200;
    maze.query.goal = maze.query.start + 20 * side + 20;
    struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
    struct solver_result result =
        solve_with(solver_named("auto", default_problem()), &problem, &scratch);
    assert_int_equal(result.time, 122);
    *expanded = result.expanded;
    return scratch.peak;
}

TEST(work_and_memory_follow_the_query)
{
    require_vectors();
    uint64_t in_small = 0, in_large = 0;
    size_t small = memory_for_a_short_query(512, &in_small);
    assert_in_range(memory_for_a_short_query(4096, &in_large), small, small + 8192);
    assert_in_range(small, 1, 65536);
    assert_int_equal(in_small, in_large);
}

/* Each visit settles a cell of the rim, or moves the tile's window of times on. */
TEST(no_family_makes_tiles_revisit_much)
{
    require_vectors();
    for (size_t family = 0; family < family_count; family++) {
        draw(&families[family], 256, 256, 1);
        struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
        assert_in_range(
            solve_with(solver_named("tiles", default_problem()), &problem, &scratch).expanded, 1,
            20 * maze_cells(&maze));
    }
}

static void expect_choice(const char *family, uint32_t rows, uint32_t cols, const char *solver)
{
    draw(family_named(family), rows, cols, 1);
    assert_string_equal(path_of("auto", false), solver);
}

static void expect_choice_for_goal(uint32_t row, const char *solver)
{
    maze.query.goal = row * maze.grid.cols;
    assert_string_equal(path_of("auto", false), solver);
}

TEST(auto_takes_each_side_of_each_choice)
{
    require_vectors();
    expect_choice("weighted", 200, 200, "tiles");
    assert_string_equal(path_of("auto", true), "packed");
    assert_string_equal(path_of("tiles", true), "packed");
    assert_string_not_equal(path_of("auto", false), "packed");
    expect_choice("weighted", THINNEST - 1, 200, "packed");
    expect_choice("weighted", 200, THINNEST, "tiles");
    expect_choice("empty", 50000, 26, "packed");
    expect_choice("empty", 50000, 27, "tiles");
    expect_choice("labyrinth", SAMPLE_SIDE, 200, "tiles");
    expect_choice("labyrinth", 200, 200, "dead-ends");
    expect_choice_for_goal(20, "packed");
    expect_choice_for_goal(2, "tiles");
    expect_choice("serpentine", 401, 400, "corridors");
    expect_choice_for_goal(400, "corridors");
}

static struct solver_result counted(const char *solver)
{
    struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
    problem.counts_steps = true;
    return solve_with(solver_named(solver, default_problem()), &problem, &scratch);
}

static void set_cells(uint32_t rows, uint32_t cols, const uint8_t *cost)
{
    draw(family_named("empty"), rows, cols, 0);
    memcpy(maze.grid.byte, cost, maze_cells(&maze));
}

TEST(steps_are_counted_exactly)
{
    /* The search stops when it reaches the goal, whose own fight is then never waited for. */
    set_cells(1, 5, (const uint8_t[]){1, 4, 1, 10, 7});
    assert_int_equal(counted("bfs").steps, 3 + 9);
    assert_int_equal(counted("bfs").queued, 5 + 3 + 9);
    assert_int_equal(counted("dial").steps, 3 + 9);
    assert_int_equal(counted("heap").steps, 0);
    /* From the middle, the cells are queued with times 4, 3, 2 and 1. They climb 0, 1, 1 and 2
     * levels. Taking the earliest then lifts one entry, and the last cell settles below it. */
    set_cells(3, 3, (const uint8_t[]){0, 4, 0, 3, 1, 1, 0, 2, 9});
    maze.query.start = 4;
    assert_int_equal(counted("heap").steps, 4 + 1);
    assert_int_equal(counted("dial").steps, 0);
}

TEST(counting_changes_no_answer_and_no_other_count)
{
    static const char *const names[] = {"bfs", "heap", "dial", "astar"};
    for (size_t i = 0; i < family_count * COUNT_OF(names); i++) {
        draw(&families[i / COUNT_OF(names)], 37, 52, i);
        struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
        struct solver_result with = counted(names[i % COUNT_OF(names)]),
                             without = solve_with(find_built_in(names[i % COUNT_OF(names)]),
                                                  &problem, &scratch);
        assert_int_equal(with.time, without.time);
        assert_int_equal(with.expanded, without.expanded);
        assert_int_equal(with.queued, without.queued);
        if (strcmp(names[i % COUNT_OF(names)], "astar") != 0) /* the classics always count */
            assert_int_equal(with.steps, without.steps);
    }
}

TEST(astar_crosses_open_ground_without_widening_in_every_direction)
{
    static const uint32_t corner[] = {0, 59, 39 * 60, 39 * 60 + 59};
    draw(family_named("empty"), 40, 60, 0);
    for (size_t i = 0; i < COUNT_OF(corner); i++) {
        maze.query.start = corner[i];
        maze.query.goal = corner[3 - i];
        assert_int_equal(counted("astar").expanded, 40 + 60 - 1);
    }
}

TEST(astar_searches_from_the_start_as_the_others_do)
{
    set_cells(3, 3, (const uint8_t[]){1, 0, 1, 0, 1, 1, 1, 1, 1});
    assert_int_equal(counted("astar").expanded, 1);
    set_cells(3, 3, (const uint8_t[]){1, 1, 1, 1, 1, 0, 1, 0, 1});
    assert_int_equal(counted("astar").expanded, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_families_in_all_shapes),
        cmocka_unit_test(any_start_and_goal),
        cmocka_unit_test(sides_around_1024),
        cmocka_unit_test(times_past_sixteen_bits),
        cmocka_unit_test(the_edges_of_tiles_and_of_auto),
        cmocka_unit_test(work_and_memory_follow_the_query),
        cmocka_unit_test(no_family_makes_tiles_revisit_much),
        cmocka_unit_test(auto_takes_each_side_of_each_choice),
        cmocka_unit_test(steps_are_counted_exactly),
        cmocka_unit_test(counting_changes_no_answer_and_no_other_count),
        cmocka_unit_test(astar_crosses_open_ground_without_widening_in_every_direction),
        cmocka_unit_test(astar_searches_from_the_start_as_the_others_do),
    };
    scratch = scratch_create(SCRATCH_CHECKED);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
