/* The library's face: its refusals, and its memory. */
#include "tests/unit/unit.h"

#include "gen/gen.h"
#include "judge/referee/referee.h"
#include "run/run.h"
#include "solvers/library/mazebench.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

TEST(one_context_solves_mazes_of_any_size_in_turn)
{
    struct mazebench *context = mazebench_new();
    struct prng prng = {14};
    struct maze maze = {0};
    for (unsigned i = 0; i < 200; i++) {
        uint32_t most = i % 10 ? 40 : 400, rows = prng_between(&prng, 1, most);
        struct recipe recipe = recipe_for(default_problem(), &families[i % family_count], rows,
                                          prng_between(&prng, 1, most), i);
        generate(&maze, &recipe, 0);
        struct expectation *expected = expect_batch(&(struct batch){&maze, 1});
        struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
        struct solver_result result;
        struct fault fault;
        assert_int_equal(mazebench_solve(context, &problem, &result), 0);
        assert_true(judge_result(&maze, *expected, solver_named("auto", default_problem()), false,
                                 &result, NULL, &fault));
        free(expected);
    }
    maze_free(&maze);
    mazebench_free(context);
    mazebench_free(NULL);
}

static int error_for(struct solver_problem problem)
{
    struct mazebench *context = mazebench_new();
    struct solver_result result = {.status = SOLVER_FOUND};
    int error = mazebench_solve(context, &problem, &result);
    assert_int_equal(result.status, error ? 0 : SOLVER_FOUND);
    mazebench_free(context);
    return error;
}

TEST(a_bad_call_is_refused)
{
    const uint8_t cost[4] = {1, 1, 1, 1};
    const struct solver_problem good = {.rows = 2, .cols = 2, .cost = cost, .goal = 3};
    struct solver_problem bad[] = {good, good, good, good, good};
    bad[0].cost = NULL;
    bad[1].rows = 0;
    bad[2].start = 4;
    bad[3].goal = 4;
    bad[4].rows = bad[4].cols = 65537;
    assert_int_equal(error_for(good), 0);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(error_for(bad[i]), EINVAL);
    struct solver_result result;
    struct mazebench *context = mazebench_new();
    assert_int_equal(mazebench_solve(NULL, &good, &result), EINVAL);
    assert_int_equal(mazebench_solve(context, NULL, &result), EINVAL);
    assert_int_equal(mazebench_solve(context, &good, NULL), EINVAL);
    mazebench_free(context);
}

TEST(a_cost_out_of_range_is_refused_on_every_path)
{
    static const uint8_t wrong[] = {SOLVER_MAX_COST + 1, SOLVER_ZERO, 128, 255};
    uint8_t cost[40 * 40];
    for (uint32_t i = 0; i < 4 * COUNT_OF(wrong) * 3; i++) {
        struct solver_problem problem = {.rows = 40,
                                         .cols = 40,
                                         .cost = cost,
                                         .goal = sizeof cost - 1,
                                         .no_vectors = i & 1,
                                         .has_zero_costs = i & 2};
        uint8_t value = wrong[i / 4 % COUNT_OF(wrong)];
        memset(cost, 1, sizeof cost);
        cost[i % 3 * problem.goal / 2] = value;
        assert_int_equal(error_for(problem),
                         value == SOLVER_ZERO && problem.has_zero_costs ? 0 : EINVAL);
    }
}

TEST(no_memory_is_an_error_and_the_context_lives_on)
{
    if (getenv("SANITIZED")) /* which dies when it gets no memory */
        skip();
    enum { SIDE = 4000 };
    uint8_t *cost = memset(xmalloc((size_t)SIDE * SIDE), 2, (size_t)SIDE * SIDE);
    struct solver_problem problem = {
        .rows = SIDE, .cols = SIDE, .cost = cost, .goal = SIDE * SIDE - 1};
    struct mazebench *context = mazebench_new();
    struct solver_result result;
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_AS, &usual), 0);
    assert_int_equal(setrlimit(RLIMIT_AS, &(struct rlimit){1, usual.rlim_max}), 0);
    int error = mazebench_solve(context, &problem, &result);
    assert_int_equal(setrlimit(RLIMIT_AS, &usual), 0);
    assert_int_equal(error, ENOMEM);
    assert_int_equal(mazebench_solve(context, &problem, &result), 0);
    assert_int_equal(result.time, 4 * SIDE - 3);
    mazebench_free(context);
    free(cost);
}

TEST(nothing_past_the_structs_of_an_older_program_is_written)
{
    enum { OLD_PROBLEM_BYTES = 27, OLD_RESULT_BYTES = 48 };
    struct mazebench *context = mazebench_new();
    const struct solver_problem clean = {
        .rows = 1, .cols = 3, .cost = (const uint8_t[]){1, 5, 1}, .goal = 2};
    struct solver_problem problem;
    struct solver_result result;
    memset(&problem, 0xA5, sizeof problem);
    memset(&result, 0xA5, sizeof result);
    memcpy(&problem, &clean, OLD_PROBLEM_BYTES);
    assert_int_equal(mazebench_solve(context, &problem, &result), 0);
    assert_int_equal(result.time, 6);
    for (size_t byte = OLD_RESULT_BYTES; byte < sizeof result; byte++)
        assert_int_equal(((const uint8_t *)&result)[byte], 0xA5);
    mazebench_free(context);
}

/* Every second column of three rows, with junk between: 1 300 1 / 1 0 1 / 1 1 1. */
static const uint16_t spaced[] = {1, 7, 300, 7, 1, 7, 7, 1, 7, 0, 7, 1, 7, 7, 1, 7, 1, 7, 1};
static const struct mazebench_grid spaced_grid = {.size = sizeof spaced_grid,
                                                  .cost = spaced,
                                                  .rows = 3,
                                                  .cols = 3,
                                                  .cost_bits = 16,
                                                  .row_stride = 7,
                                                  .col_stride = 2};

TEST(a_grid_with_strides_gives_routes_and_distances)
{
    struct mazebench *context = mazebench_new();
    struct mazebench_grid grid = spaced_grid;
    const struct mazebench_cell starts[] = {{1, 1}, {0, 0}, {2, 0}}, goal = {0, 2};
    const struct mazebench_route *route = NULL;
    assert_int_equal(mazebench_find_route(context, &grid, starts, 3, &goal, &route), 0);
    assert_true(route->cost == 4);
    assert_int_equal(route->count, 5);
    assert_memory_equal(route->cells,
                        ((struct mazebench_cell[]){{2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}}),
                        5 * sizeof goal);
    assert_int_equal(mazebench_find_route(context, &grid, starts, 1, &goal, &route), 0);
    assert_null(route);
    double distances[9];
    grid.diagonal = 1.5;
    grid.cut_corners = 1;
    assert_int_equal(mazebench_find_distances(context, &grid, starts + 1, 1, distances), 0);
    assert_memory_equal(distances, ((double[]){0, 300, 5, 1, INFINITY, 4, 2, 2.5, 3.5}),
                        sizeof distances);
    grid.cost = spaced + 14;
    grid.row_stride = -7;
    assert_int_equal(mazebench_find_distances(context, &grid, starts + 2, 1, distances), 0);
    assert_memory_equal(distances, ((double[]){2, 2.5, 3.5, 1, INFINITY, 4, 0, 300, 5}),
                        sizeof distances);
    mazebench_free(context);
}

static int error_for_grid(const struct mazebench_grid *grid, struct mazebench_cell start,
                          size_t count)
{
    struct mazebench *context = mazebench_new();
    const struct mazebench_route *route = NULL;
    double distances[9];
    int error =
        mazebench_find_route(context, grid, &start, count, &(struct mazebench_cell){2, 2}, &route);
    assert_int_equal(mazebench_find_distances(context, grid, &start, count, distances), error);
    assert_int_equal(route == NULL, error != 0);
    mazebench_free(context);
    return error;
}

TEST(a_bad_grid_is_refused_and_a_longer_one_is_not)
{
    const struct mazebench_cell corner = {0, 0};
    struct mazebench_grid bad[8];
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        bad[i] = spaced_grid;
    bad[0].size = 0;
    bad[1].cost = NULL;
    bad[2].rows = 0;
    bad[3].rows = bad[3].cols = 65537;
    bad[4].cost_bits = 32;
    bad[5].diagonal = 0.5;
    bad[6].diagonal = NAN;
    bad[7].diagonal = 1.00001;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(error_for_grid(&bad[i], corner, 1), EINVAL);
    assert_int_equal(error_for_grid(&spaced_grid, corner, 0), EINVAL);
    assert_int_equal(error_for_grid(&spaced_grid, (struct mazebench_cell){0, 3}, 1), EINVAL);
    struct {
        struct mazebench_grid grid;
        uint64_t later_field;
    } longer = {spaced_grid, 0};
    longer.grid.size = sizeof longer;
    assert_int_equal(error_for_grid(&longer.grid, corner, 1), 0);
    longer.later_field = 1;
    assert_int_equal(error_for_grid(&longer.grid, corner, 1), EINVAL);
}

/* A sheet of 20x30 cells, with zeros, walls and costs too small to change a sum. */
static double sheet[20 * 30];
static const int32_t flat_moves[] = {0, 1, 1, 0, 0, -1, -1, 0, 1, 1, -1, 1, 1, -1, -1, -1};
static const double lengths[] = {1, 2, 1, 2, 2.25, 2.25, 2.25, 2.25};

static struct mazebench_space sheet_space(struct prng *prng)
{
    static const double values[] = {0, 0, 1e-30, 0.1, 0.7, 1e9, -1, NAN};
    static const uint32_t shape[] = {20, 30};
    for (size_t i = 0; i < COUNT_OF(sheet); i++)
        sheet[i] = values[prng_below(prng, COUNT_OF(values))];
    return (struct mazebench_space){sizeof(struct mazebench_space),
                                    sheet,
                                    shape,
                                    NULL,
                                    flat_moves,
                                    lengths,
                                    2,
                                    prng_one_in(prng, 2) ? 4 : 8,
                                    prng_below(prng, 2)};
}

/* A third dimension of length 1 changes nothing, but needs the heap. */
TEST(tiles_and_the_heap_give_the_same_doubles_and_routes_that_end)
{
    struct mazebench *context = mazebench_new();
    struct prng prng = {4};
    int32_t deep_moves[8][3] = {{0}};
    for (size_t i = 0; i < 8; i++)
        memcpy(deep_moves[i], &flat_moves[2 * i], 2 * sizeof *flat_moves);
    for (uint32_t round = 0; round < 200; round++) {
        struct mazebench_space spaces[2] = {sheet_space(&prng)};
        spaces[1] = spaces[0];
        spaces[1].shape = (const uint32_t[]){20, 30, 1};
        spaces[1].offsets = deep_moves[0];
        spaces[1].dimensions = 3;
        double costs[2][600];
        int16_t moves[600];
        const uint32_t start = prng_below(&prng, 600);
        const struct mazebench_trail *trail = NULL;
        for (size_t i = 0; i < 2; i++) {
            const struct mazebench_search search = {sizeof search, &start, .start_count = 1,
                                                    .costs = costs[i], .last_moves = moves};
            assert_int_equal(mazebench_search_space(context, &spaces[i], &search, NULL), 0);
            for (uint32_t end = 0; end < 600; end++) {
                assert_int_equal(mazebench_trace(context, &spaces[i], costs[i], moves, end, &trail),
                                 0);
                assert_true(isinf(costs[i][end]) ? !trail : trail && trail->cells[0] == start);
            }
        }
        assert_memory_equal(costs[0], costs[1], sizeof costs[0]);
    }
    mazebench_free(context);
}

TEST(a_bad_space_or_search_is_refused)
{
    struct mazebench *context = mazebench_new();
    const struct mazebench_space good = sheet_space(&(struct prng){5});
    struct mazebench_space bad[] = {good, good, good, good, good, good};
    bad[0].size = 8;
    bad[1].dimensions = 0;
    bad[2].shape = (const uint32_t[]){65537, 65537};
    bad[3].rule = 2;
    bad[4].lengths = (const double[8]){NAN};
    bad[5].cost = NULL;
    struct mazebench_search search = {sizeof search, (const uint32_t[]){599},
                                      (const uint32_t[]){600}, .start_count = 1};
    assert_int_equal(mazebench_search_space(context, &good, &search, NULL), 0);
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_int_equal(mazebench_search_space(context, &bad[i], &search, NULL), EINVAL);
    search.end_count = 1;
    assert_int_equal(mazebench_search_space(context, &good, &search, NULL), EINVAL);
    mazebench_free(context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_context_solves_mazes_of_any_size_in_turn),
        cmocka_unit_test(a_bad_call_is_refused),
        cmocka_unit_test(tiles_and_the_heap_give_the_same_doubles_and_routes_that_end),
        cmocka_unit_test(a_bad_space_or_search_is_refused),
        cmocka_unit_test(a_grid_with_strides_gives_routes_and_distances),
        cmocka_unit_test(a_bad_grid_is_refused_and_a_longer_one_is_not),
        cmocka_unit_test(nothing_past_the_structs_of_an_older_program_is_written),
        cmocka_unit_test(a_cost_out_of_range_is_refused_on_every_path),
        cmocka_unit_test(no_memory_is_an_error_and_the_context_lives_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
