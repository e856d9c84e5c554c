#include "stress/pack/tests.h"

#include "gen/random_maze.h"
#include "run/process/host.h"

#include <math.h>
#include <stdlib.h>

static void add_test(struct tests *tests, struct test test)
{
    if (!scope_allows(SCOPE_LEGAL, &test.batch))
        die("the harness has failed: the test %s breaks the statement's promises", test.name);
    test.expected = expect_batch(&test.batch);
    APPEND(tests->test, tests->count, test);
}

static struct maze spelt_maze(uint32_t rows, uint32_t cols, const char *cells)
{
    struct maze maze = {0};
    maze_resize(&maze, rows, cols);
    for (uint32_t cell = 0; cell < rows * cols; cell++)
        maze.cost[cell] = current_problem()->cost_of[(uint8_t)cells[cell]];
    return maze;
}

/* A choice of routes, with a fight on the way and one on the goal; then no way through. */
static struct test sample_test(void)
{
    struct test test = {.name = xstrdup("sample/01-sample"),
                        .purpose = "The example in the statement"};
    batch_add(&test.batch, spelt_maze(3, 4, ".9...X5X1..2"));
    batch_add(&test.batch, spelt_maze(2, 3, ".X.4X."));
    return test;
}

static struct test fixed_test(size_t index)
{
    const struct fixed_input *input = &fixed_inputs[index];
    struct test test = {.name = xformat("secret/%02zu-%s", index + 1, input->name),
                        .purpose = input->purpose,
                        .fixed = input};
    add_fixed_mazes(&test.batch, input, UINT32_MAX);
    return test;
}

/* The fixed cases were chosen for HDU 1026, so another problem's own traps are left to chance. */
static struct test random_test(void)
{
    enum { SEED = 1026, MAZES = 30, MOST_SIDE = 20 };
    struct test test = {.name = xformat("secret/%02zu-random", fixed_input_count + 1),
                        .purpose = "Seeded mazes of every family"};
    uint32_t least = least_side_in(SCOPE_LEGAL), used_families = 0;
    uint32_t most = (uint32_t)fmin(current_problem()->is.most_side, least + MOST_SIDE);
    for (uint64_t i = 0; i < MAZES; i++) {
        struct prng prng = prng_stream(SEED, i);
        uint32_t rows = prng_between(&prng, least, most);
        uint32_t cols = prng_between(&prng, least, most);
        struct maze maze = random_maze(&prng, rows, cols, SCOPE_LEGAL, &used_families);
        /* Every family starts on the cheapest cell, which hides a start that is not paid for. */
        const struct problem *problem = current_problem();
        uint8_t cost = problem->open_cost[prng_below(&prng, problem->open_count)];
        maze.cost[maze.start] = cost_due(&maze, maze.start, cost, SCOPE_LEGAL);
        batch_add(&test.batch, maze);
    }
    return test;
}

struct tests tests_make(void)
{
    struct tests tests = {0};
    if (current_problem()->is_default)
        add_test(&tests, sample_test());
    for (size_t i = 0; i < fixed_input_count; i++)
        add_test(&tests, fixed_test(i));
    if (!current_problem()->is_default)
        add_test(&tests, random_test());
    return tests;
}

void tests_free(struct tests *tests)
{
    for (size_t i = 0; i < tests->count; i++) {
        free(tests->test[i].name);
        batch_free(&tests->test[i].batch);
        free(tests->test[i].expected);
    }
    free(tests->test);
    *tests = (struct tests){0};
}

/* The pack's files were sized to fit one time limit. Another problem's largest maze may need all of
 * its limit, so a file gets one for each such maze that its cells would fill. */
static double time_limits_for(const struct batch *input)
{
    const struct problem *problem = current_problem();
    double largest = pow(problem->is.most_side, 2);
    return problem->is_default ? 1 : ceil((double)batch_cells(input) / largest);
}

static struct test_result run_input(const struct batch *input, const struct expectation *expected,
                                    const struct subject *program)
{
    struct trial trial = {.subject = program,
                          .batch = input,
                          .expected = expected,
                          .cpu_limit = program->limits.cpu,
                          .time_factor = time_limits_for(input)};
    struct fault fault = trial_once(&trial);
    if (trial.gave_up)
        die("%s was interrupted, so it cannot be judged", program->name);
    /* A program that cannot start a thread or a process fails in just these ways. */
    if (fault.verdict && fault.verdict != VERDICT_WRONG_ANSWER)
        require_spare_processes();
    return (struct test_result){fault, trial.ended.cpu, trial.ended.peak_memory};
}

struct test_result run_test(const struct test *test, const struct subject *program)
{
    struct test_result result = {0};
    size_t in_one_input = runs_one_maze() ? 1 : test->batch.count;
    for (size_t first = 0; first < test->batch.count && !result.fault.verdict;
         first += in_one_input) {
        struct batch input = batch_slice(&test->batch, first, in_one_input);
        struct test_result run = run_input(&input, test->expected + first, program);
        result.fault = run.fault;
        result.fault.first += (uint32_t)first;
        result.seconds = fmax(result.seconds, run.seconds);
        result.memory = run.memory > result.memory ? run.memory : result.memory;
    }
    return result;
}
