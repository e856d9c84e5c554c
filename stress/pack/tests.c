#include "stress/pack/tests.h"

#include "gen/random_maze.h"
#include "run/process/host.h"

#include "gen/adapt.h"
#include "run/process/process.h"
#include <math.h>
#include <stdlib.h>
#include <string.h>

static void add_test(struct tests *tests, struct test test)
{
    if (!scope_allows(SCOPE_LEGAL, &test.batch))
        die("the harness has failed: the test %s breaks the statement's promises", test.name);
    test.expected = expect_batch(&test.batch);
    APPEND(tests->test, tests->count, test);
}

/* The fixed cases were chosen for the families as they are drawn and for these sides. There they
 * reach every trap, and each file of them fits in one time limit. */
static bool suits_fixed_cases(const struct problem *problem)
{
    return takes_families_as_drawn(problem) && problem->least_side == 2 &&
           problem->most_side == 100;
}

static struct maze maze_of(const struct problem *problem, uint32_t rows, uint32_t cols,
                           const uint8_t *cost)
{
    struct maze maze = maze_new(problem, rows, cols);
    memcpy(maze.cost, cost, maze_cells(&maze));
    return maze;
}

/* A choice of routes, with a fight on the way and one on the goal; then no way through. */
static struct test sample_test(const struct problem *problem)
{
    struct test test = {.name = xstrdup("sample/01-sample"),
                        .purpose = "The example in the statement"};
    batch_add(&test.batch,
              maze_of(problem, 3, 4, (uint8_t[]){1, 10, 1, 1, 1, 0, 6, 0, 2, 1, 1, 3}));
    batch_add(&test.batch, maze_of(problem, 2, 3, (uint8_t[]){1, 0, 1, 5, 0, 1}));
    return test;
}

static struct test fixed_test(const struct problem *problem, size_t index)
{
    const struct fixed_input *input = &fixed_inputs[index];
    struct test test = {.name = xformat("secret/%02zu-%s", index + 1, input->name),
                        .purpose = input->purpose,
                        .fixed = input};
    add_fixed_mazes(&test.batch, problem, input, UINT32_MAX);
    return test;
}

/* For traps that the fixed cases know nothing of. */
static struct test random_test(const struct problem *problem)
{
    enum { SEED = 1026, MAZES = 30, MOST_SIDE = 20 };
    struct test test = {.name = xformat("secret/%02zu-random", fixed_input_count + 1),
                        .purpose = "Seeded mazes of every family"};
    uint32_t least = problem->least_side, used_families = 0;
    uint32_t most = (uint32_t)fmin(problem->most_side, least + MOST_SIDE);
    for (uint64_t i = 0; i < MAZES; i++) {
        struct prng prng = prng_stream(SEED, i);
        uint32_t rows = prng_between(&prng, least, most);
        uint32_t cols = prng_between(&prng, least, most);
        struct maze maze = random_maze(problem, &prng, rows, cols, SCOPE_LEGAL, &used_families);
        /* Every family starts on the cheapest cell, which hides a start that is not paid for. */
        uint8_t cost = problem->open_cost[prng_below(&prng, problem->open_count)];
        maze.cost[maze.start] = cost_due(&maze, maze.start, cost, SCOPE_LEGAL);
        batch_add(&test.batch, maze);
    }
    return test;
}

struct tests tests_make(const struct problem *problem)
{
    struct tests tests = {.problem = problem};
    if (suits_fixed_cases(problem))
        add_test(&tests, sample_test(problem));
    for (size_t i = 0; i < fixed_input_count; i++)
        add_test(&tests, fixed_test(problem, i));
    if (!suits_fixed_cases(problem))
        add_test(&tests, random_test(problem));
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

/* Where the fixed cases were not sized for the problem, its largest maze may need all of the limit,
 * so a file gets one limit for each such maze that its cells would fill. */
static double time_limits_for(const struct batch *input)
{
    const struct problem *problem = input->maze->problem;
    double largest = pow(problem->most_side, 2);
    return suits_fixed_cases(problem) ? 1 : ceil((double)batch_cells(input) / largest);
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
    size_t in_one_input = runs_one_maze(test->batch.maze->problem) ? 1 : test->batch.count;
    begin_repeated_runs();
    for (size_t first = 0; first < test->batch.count && !result.fault.verdict;
         first += in_one_input) {
        struct batch input = batch_slice(&test->batch, first, in_one_input);
        struct test_result run = run_input(&input, test->expected + first, program);
        result.fault = run.fault;
        result.fault.first += (uint32_t)first;
        result.seconds = fmax(result.seconds, run.seconds);
        result.memory = run.memory > result.memory ? run.memory : result.memory;
    }
    end_repeated_runs();
    return result;
}
