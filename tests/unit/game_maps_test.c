/* The methods for game maps and for corridors, against the oracle and each other. */
#include "gen/cases.h"
#include "gen/gen.h"
#include "judge/referee/referee.h"
#include "run/run.h"
#include "solvers/fast/choice.h"
#include "solvers/library/mazebench.h"
#include "tests/unit/unit.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static struct maze maze;
static struct scratch scratch;
static struct preparation preparation;

static void draw(const char *family, uint32_t side, int32_t walls)
{
    struct recipe recipe = recipe_for(default_problem(), family_named(family), side, side, 1);
    recipe.monsters = 0;
    recipe.walls = walls;
    generate(&maze, &recipe, 0);
    maze.query.rules = (struct rules){OCTILE_STRAIGHT, OCTILE_DIAGONAL, false, false};
}

static struct solver_result solved_by(const char *name, bool no_vectors)
{
    struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
    problem.no_vectors = no_vectors;
    prepare_query(find_built_in(name), &problem, &preparation);
    return solve_with(find_built_in(name), &problem, &scratch);
}

static struct solver_result checked(const char *name, bool no_vectors)
{
    AUTO struct expectation *expected = expect_batch(&(struct batch){&maze, 1});
    struct solver_result result = solved_by(name, no_vectors);
    struct fault fault = {0};
    if (!judge_result(&maze, *expected, find_built_in(name), false, &result, NULL, &fault))
        fail_msg("%s on %ux%u: %s", name, maze.grid.rows, maze.grid.cols, fault.message);
    return result;
}

static void draw_at_random(struct prng *prng)
{
    maze_free(&maze);
    maze = random_maze(default_problem(), prng, prng_between(prng, 1, 30),
                       prng_between(prng, 1, 90), SCOPE_SOLVERS, &(uint32_t){0});
    fit_to_limits(&maze, LIMITING_FLAGS, 200, prng);
}

TEST(several_queries_on_each_map_under_each_diagonal)
{
    static const uint16_t weights[][2] = {{408, 577}, {2, 3}, {100, 199}, {46341, 65535}, {1, 2}};
    struct prng prng = {1};
    unsigned by_hierarchy = 0, maps = 400;
    for (unsigned i = 0; i < 3 * maps; i++) {
        if (i % 3 == 0)
            draw_at_random(&prng);
        maze.query.rules.straight = weights[i / 3 % COUNT_OF(weights)][0];
        maze.query.rules.diagonal = weights[i / 3 % COUNT_OF(weights)][1];
        choose_other_ends(&maze, &prng);
        checked("auto", i % 2);
        checked("jps", i % 2 == 0);
        by_hierarchy += strcmp(checked("hierarchy", false).path, "hierarchy") == 0;
    }
    assert_in_range(by_hierarchy, 2 * maps, 3 * maps * 4 / 5);
}

TEST(auto_jumps_in_rooms_and_not_among_scattered_walls_or_higher_costs)
{
    if (!tiles_can_run(&(struct solver_problem){0}))
        skip();
    draw("rooms", 300, SHARE_DEFAULT);
    assert_string_equal(checked("auto", false).path, "jps");
    maze_set_cost(&maze, maze.query.goal - 1, 2);
    assert_string_equal(checked("auto", false).path, VECTOR_NAME);
    for (int32_t walls = PERCENT; walls <= 20 * PERCENT; walls += 19 * PERCENT) {
        draw("random", 300, walls);
        assert_string_equal(checked("auto", false).path, VECTOR_NAME);
        assert_string_equal(checked("auto", true).path, "jps");
    }
}

TEST(a_short_jump_round_a_wall_reads_little_of_an_open_map)
{
    size_t memory[2];
    for (uint32_t i = 0; i < 2; i++) {
        const uint32_t side = i ? 4000 : 1000;
        draw("empty", side, 0);
        maze.query.start = 500 * side + 500;
        maze.query.goal = maze.query.start + 10;
        for (uint32_t row = 495; row <= 505; row++)
            maze_set_cost(&maze, row * side + 505, COST_WALL);
        assert_string_equal(solved_by("auto", false).path, "jps");
        memory[i] = scratch.peak;
    }
    assert_in_range(memory[1], memory[0], memory[0] + 1024);
    assert_in_range(memory[0], 1, 1 << 20);
}

TEST(preparing_gives_up_at_its_bounds_and_keeps_nothing)
{
    for (int32_t walls = PERCENT; walls <= 10 * PERCENT; walls += 9 * PERCENT) {
        draw("random", 700, walls);
        assert_string_not_equal(checked("hierarchy", false).path, "hierarchy");
        assert_null(preparation.problem.prepared);
        assert_int_equal(preparation.scratch.used, 0);
        assert_in_range(preparation.scratch.peak, 1, 32000000);
    }
}

/* The oracle's route is the canonical one, and so must auto's be. */
TEST(corridors_with_loops_keep_the_canonical_route)
{
    static const char *const names[] = {"labyrinth", "serpentine", "spiral"};
    struct prng prng = {2};
    struct code_paths paths = {""};
    for (uint32_t i = 0; i < 600; i++) {
        draw(names[i % 3], prng_between(&prng, 17, 70), SHARE_DEFAULT);
        maze.query.rules = (struct rules){0};
        for (uint32_t holes = i % 7 * 2; holes > 0; holes--)
            maze_set_cost(&maze, prng_below(&prng, maze_cells(&maze)), COST_FREE);
        choose_other_ends(&maze, &prng);
        code_paths_add(&paths, checked("auto", false).path);
    }
    if (tiles_can_run(&(struct solver_problem){0}))
        assert_true(strstr(paths.text, "dead-ends") && strstr(paths.text, "corridors"));
}

/* The grid is upside down in memory, and is freed once it has been prepared. */
TEST(the_library_gives_the_same_costs_prepared_or_not)
{
    struct mazebench *context = mazebench_new();
    struct prng prng = {3};
    for (uint32_t i = 0; i < 200; i++) {
        draw_at_random(&prng);
        const uint32_t rows = maze.grid.rows, cols = maze.grid.cols;
        uint8_t *cells = xmalloc(maze_cells(&maze));
        for (size_t row = 0; row < rows; row++)
            memcpy(cells + (rows - 1 - row) * cols, maze.grid.byte + row * cols, cols);
        maze.query.rules = i % 4 ? maze.query.rules : (struct rules){0};
        const struct mazebench_grid grid = {sizeof grid,
                                            cells + maze_cells(&maze) - cols,
                                            rows,
                                            cols,
                                            8,
                                            .row_stride = -(ptrdiff_t)cols,
                                            .diagonal = i % 4 ? 577 / 408.0 : 0};
        const struct mazebench_cell start = {maze.query.start / cols, maze.query.start % cols},
                                    goal = {maze.query.goal / cols, maze.query.goal % cols};
        AUTO struct expectation *expected = expect_batch(&(struct batch){&maze, 1});
        const double due =
            expected->time == UNREACHABLE ? -1 : (double)expected->time / time_scale(&maze);
        const struct mazebench_route *route = NULL;
        struct mazebench_prepared *prepared = NULL;
        assert_int_equal(mazebench_find_route(context, &grid, &start, 1, &goal, &route), 0);
        assert_true((route ? route->cost : -1) == due);
        assert_int_equal(mazebench_prepare(&grid, &prepared), 0);
        free(cells);
        assert_int_equal(mazebench_find_prepared_route(context, prepared, &start, 1, &goal, &route),
                         0);
        assert_true((route ? route->cost : -1) == due);
        assert_int_equal(mazebench_find_prepared_route(context, NULL, &start, 1, &goal, &route),
                         EINVAL);
        mazebench_free_prepared(prepared);
    }
    mazebench_free(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(several_queries_on_each_map_under_each_diagonal),
        cmocka_unit_test(auto_jumps_in_rooms_and_not_among_scattered_walls_or_higher_costs),
        cmocka_unit_test(a_short_jump_round_a_wall_reads_little_of_an_open_map),
        cmocka_unit_test(preparing_gives_up_at_its_bounds_and_keeps_nothing),
        cmocka_unit_test(corridors_with_loops_keep_the_canonical_route),
        cmocka_unit_test(the_library_gives_the_same_costs_prepared_or_not),
    };
    scratch = scratch_create(SCRATCH_CHECKED);
    preparation.scratch = scratch_create(SCRATCH_CHECKED);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
