#include "stress/pack/tests.h"

#include "core/terminal.h"
#include "gen/random_maze.h"
#include "judge/referee/referee.h"
#include "run/process/child.h"
#include "run/process/host.h"
#include "run/process/process.h"
#include "stress/vet/vet.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define REFERENCE_SECONDS 1.5

/* The fixed cases were chosen for the families as they are drawn and for these sides. There they
 * reach every trap, and each file of them fits in one time limit. */
static bool suits_fixed_cases(const struct problem *problem)
{
    return problem->is_as_drawn && problem->least_side == 2 && problem->most_side == 100;
}

/* The problem's largest maze may need all of the time limit, so an input holds little more. */
static size_t length_by_cells(const struct batch *batch)
{
    enum { FEW_CELLS = 1000 };
    const struct problem *problem = batch->maze->problem;
    double room = fmax(FEW_CELLS, 1.25 * pow(problem->most_side, 2)) - maze_cells(batch->maze);
    size_t length = 1;
    while (length < batch->count && (room -= maze_cells(&batch->maze[length])) >= 0)
        length++;
    return suits_fixed_cases(problem) ? batch->count : length;
}

/* How many of the first mazes are valid, and are answered together. A reference may give up on a
 * size that it answered when it was timed, since its time also depends on what the maze holds. */
static size_t answered_length(const struct test *test, struct batch input)
{
    while (input.count > 0 && is_in_reach(input.maze)) {
        input.count = length_in_reach(&input);
        input.count = valid_length(&input);
        if (input.count == 0 || has_answer(&input))
            return input.count;
        exit_if_interrupted();
        note("The reference is too slow for part of the test %s, so smaller mazes are used from "
             "here on.",
             short_test_name(test));
        input.count--;
    }
    return 0;
}

/* The mazes from `first` on that make the next input. It has none if the first must be left out. */
static struct batch next_input(const struct test *test, size_t first)
{
    const struct problem *problem = test->batch.maze->problem;
    struct batch input = batch_slice(&test->batch, first, test->batch.count - first);
    bool needs_answer = !test->is_unchecked;
    if (!test->is_whole) {
        input.count =
            input.count < mazes_in_an_input(problem) ? input.count : mazes_in_an_input(problem);
        input.count = length_by_cells(&input);
        input.count = needs_answer ? answered_length(test, input) : valid_length(&input);
    } else if (needs_answer && !has_answer(&input)) {
        input.count = 0;
    }
    return input;
}

static void divide_into_inputs(struct test *test)
{
    struct batch kept = {0};
    begin_repeated_runs();
    for (size_t first = 0; first < test->batch.count;) {
        struct batch input = next_input(test, first);
        for (size_t i = 0; i < input.count; i++)
            batch_add(&kept, maze_clone(&input.maze[i]));
        if (input.count > 0)
            APPEND(test->input, test->input_count, input);
        first += test->is_whole ? test->batch.count : input.count > 0 ? input.count : 1;
    }
    end_repeated_runs();
    batch_free(&test->batch);
    test->batch = kept;
    for (size_t i = 0, first = 0; i < test->input_count; first += test->input[i++].count)
        test->input[i] = batch_slice(&kept, first, test->input[i].count);
}

static void test_free(struct test *test)
{
    free(test->name);
    batch_free(&test->batch);
    free(test->expected);
    free(test->input);
}

bool tests_add(struct tests *tests, struct test test)
{
    divide_into_inputs(&test);
    if (test.input_count == 0) {
        test_free(&test);
        return false;
    }
    for (size_t i = 0; i < test.input_count && !test.is_unchecked; i++)
        confirm_answer(&test.input[i]);
    test.expected = expect_batch(&test.batch);
    APPEND(tests->test, tests->count, test);
    return true;
}

static bool add_generated(struct tests *tests, struct test test)
{
    if (!scope_allows(SCOPE_LEGAL, &test.batch))
        die("the harness has failed: the test %s breaks the statement's promises", test.name);
    return tests_add(tests, test);
}

static struct maze maze_of(const struct problem *problem, uint32_t rows, uint32_t cols,
                           const uint8_t *cost)
{
    struct maze maze = maze_new(problem, rows, cols);
    memcpy(maze.grid.byte, cost, maze_cells(&maze));
    return maze;
}

static struct test empty_sample(void)
{
    return (struct test){.name = xstrdup("sample/01-sample"),
                         .purpose = "The example in the statement"};
}

/* A choice of routes, with a fight on the way and one on the goal; then no way through. */
static struct test sample_of_hdu(const struct problem *problem)
{
    struct test test = empty_sample();
    batch_add(&test.batch,
              maze_of(problem, 3, 4, (uint8_t[]){1, 10, 1, 1, 1, 0, 6, 0, 2, 1, 1, 3}));
    batch_add(&test.batch, maze_of(problem, 2, 3, (uint8_t[]){1, 0, 1, 5, 0, 1}));
    return test;
}

/* The fixed cases are named for what they do to HDU 1026. These are their names where a problem
 * lacks what that needs, and what they then hold. */
static const struct plain_title {
    const char *name, *plain_name, *purpose;
    enum {
        NEEDS_NOTHING,
        NEEDS_ROUTES,
        NEEDS_WALLS,
        NEEDS_NO_ROUTE,
        NEEDS_SEVERAL,
        NEEDS_OBLONGS
    } needs;
} plain_titles[] = {
    {"smallest", NULL, "The smallest grids that the statement allows", NEEDS_NOTHING},
    {"unreachable", "barrier", "Grids with a barrier across them", NEEDS_NO_ROUTE},
    {"small-mixed", NULL, "Many small grids of several kinds", NEEDS_NOTHING},
    {"up-and-left", "winding", "Winding corridors, spirals and labyrinths", NEEDS_WALLS},
    {"leftovers", "mixed-sizes", "Sizes that shrink, grow and repeat", NEEDS_SEVERAL},
    {"extreme-shapes", "extreme-sizes", "The shortest and the longest sides", NEEDS_OBLONGS},
    {"all-ties", "uniform", "Grids whose cells are nearly all alike", NEEDS_ROUTES},
    {"longest-route", "staircase", "A long diagonal corridor", NEEDS_WALLS},
    {"longest-spiral", "spiral", "A long spiral corridor", NEEDS_WALLS},
    {"requeueing", "comb", "Rows of corridors that join, across and down", NEEDS_ROUTES},
    {"large-mixed", NULL, "Large grids of several kinds", NEEDS_NOTHING},
};

static bool earns_name(const struct problem *problem, const struct plain_title *title)
{
    switch (title->needs) {
    case NEEDS_ROUTES:
        return has_oracle(problem);
    case NEEDS_WALLS:
        return has_oracle(problem) && problem->has_walls;
    case NEEDS_NO_ROUTE:
        return has_oracle(problem) && problem->has_walls && !problem->is_connected;
    case NEEDS_SEVERAL:
        return mazes_in_an_input(problem) > 1;
    case NEEDS_OBLONGS:
        return !problem->is_square;
    default:
        return true;
    }
}

static const struct plain_title *title_of(const struct fixed_input *input)
{
    const struct plain_title *title = plain_titles;
    while (strcmp(title->name, input->name) != 0)
        title++;
    return title;
}

static const char *fixed_test_name(const struct problem *problem, const struct fixed_input *input)
{
    const struct plain_title *title = title_of(input);
    return earns_name(problem, title) ? title->name : title->plain_name;
}

static struct test fixed_test(const struct problem *problem, size_t index, uint32_t max_side)
{
    const struct fixed_input *input = &fixed_inputs[index];
    struct test test = {
        .name = xformat("secret/%02zu-%s", index + 1, fixed_test_name(problem, input)),
        .purpose = suits_fixed_cases(problem) ? input->purpose : title_of(input)->purpose,
        .fixed = input};
    add_fixed_mazes(&test.batch, problem, input, max_side);
    return test;
}

/* For traps that the fixed cases know nothing of. Where the rules are not known, that is most
 * traps, so there are more mazes, and smaller ones. */
static struct test random_test(const struct problem *problem, uint32_t max_side)
{
    enum { MAZES = 30, SIDES = 20, MORE_MAZES = 60, FEWER_SIDES = 7 };
    struct test test = {.name = xformat("secret/%02zu-random", fixed_input_count + 1),
                        .purpose = "Seeded mazes of every family"};
    for (uint64_t i = 0; i < MAZES + (has_oracle(problem) ? 0 : MORE_MAZES); i++) {
        double most =
            fmin(problem->most_side, problem->least_side + (i < MAZES ? SIDES : FEWER_SIDES));
        batch_add(&test.batch,
                  seeded_maze(problem, i, problem->least_side, (uint32_t)fmin(most, max_side)));
    }
    return test;
}

/* A test on which the reference gives up is made again with smaller mazes. */
static void add_fixed_test(struct tests *tests, size_t index)
{
    const struct problem *problem = tests->problem;
    uint32_t max_side;
    do {
        max_side = longest_side_within(problem, INFINITY);
        struct test test = fixed_test(problem, index, max_side);
        bool is_empty = test.batch.count == 0;
        if (add_generated(tests, test) || is_empty)
            return;
    } while (longest_side_within(problem, INFINITY) < max_side);
    note("The test %s is left out: the validator refuses its mazes, or the reference is too slow "
         "for them.",
         fixed_test_name(problem, &fixed_inputs[index]));
}

struct tests tests_make(const struct problem *problem)
{
    struct tests tests = {.problem = problem};
    measure_reach(problem, REFERENCE_SECONDS);
    if (suits_fixed_cases(problem))
        add_generated(&tests, sample_of_hdu(problem));
    for (size_t i = 0; i < fixed_input_count; i++) {
        if (has_any_role(problem))
            progress((double)i / (double)fixed_input_count, "answering the tests");
        add_fixed_test(&tests, i);
    }
    if (!suits_fixed_cases(problem))
        add_generated(&tests, random_test(problem, longest_side_within(problem, INFINITY)));
    progress_end();
    if (tests.count == 0)
        die("no test is left: the validator refuses them, or the reference is too slow for them");
    return tests;
}

bool is_sample(const struct test *test)
{
    return strncmp(test->name, "sample/", strlen("sample/")) == 0;
}

void tests_add_sample(struct tests *tests)
{
    enum { FIRST_INDEX = 1000, TRIES = 200, SIDE = 4 };
    const struct problem *problem = tests->problem;
    bool has_one = false;
    for (size_t i = 0; i < tests->count; i++)
        has_one |= is_sample(&tests->test[i]);
    uint32_t side = (uint32_t)fmin(fmax(SIDE, problem->least_side), problem->most_side);
    for (uint64_t i = FIRST_INDEX; !has_one && i < FIRST_INDEX + TRIES; i++) {
        struct test test = empty_sample();
        batch_add(&test.batch, seeded_maze(problem, i, side, side));
        has_one = tests_add(tests, test);
    }
}

void tests_add_unchecked(struct tests *tests)
{
    struct test test = {.name = xstrdup("secret/limits-only"), .is_unchecked = true};
    AUTO_BATCH largest = {0};
    bool has_limit = longest_side_within(tests->problem, INFINITY) < UINT32_MAX;
    for (size_t i = fixed_input_count; i < count_with_largest && has_limit; i++)
        add_fixed_mazes(&largest, tests->problem, &fixed_inputs[i], UINT32_MAX);
    for (size_t i = 0; i < largest.count; i++)
        if (!is_in_reach(&largest.maze[i]))
            batch_add(&test.batch, maze_clone(&largest.maze[i]));
    add_generated(tests, test);
}

void tests_free(struct tests *tests)
{
    for (size_t i = 0; i < tests->count; i++)
        test_free(&tests->test[i]);
    free(tests->test);
    *tests = (struct tests){0};
}

const char *short_test_name(const struct test *test)
{
    const char *name = strchr(test->name, '/') + 1;
    return isdigit((unsigned char)*name) ? strchr(name, '-') + 1 : name;
}

static struct test_result run_input(const struct test *test, size_t index,
                                    const struct subject *program)
{
    size_t first = (size_t)(test->input[index].maze - test->batch.maze);
    struct trial trial = {.subject = program,
                          .batch = &test->input[index],
                          .expected = test->expected + first,
                          .sought = test->is_unchecked ? ANY_BAD_END : NULL,
                          .cpu_limit = program->limits.cpu};
    struct trial_result run = trial_once(trial);
    struct fault fault = run.fault;
    if (run.gave_up)
        die("%s was interrupted, so it cannot be judged", program->name);
    if (run.unchecked > 0 && !test->is_unchecked)
        die("the reference did not answer the test %s in time, so %s cannot be judged", test->name,
            program->name);
    /* A program that cannot start a thread or a process fails in just these ways. */
    if (fault.verdict && fault.verdict != VERDICT_WRONG_ANSWER)
        require_spare_processes();
    fault.first += (uint32_t)first;
    return (struct test_result){fault, index, run.ended.cpu, run.ended.peak_memory};
}

struct test_result run_test(const struct test *test, const struct subject *program)
{
    struct test_result result = {0};
    begin_repeated_runs();
    for (size_t i = 0; i < test->input_count && !result.fault.verdict; i++) {
        struct test_result run = run_input(test, i, program);
        run.seconds = fmax(result.seconds, run.seconds);
        run.memory = run.memory > result.memory ? run.memory : result.memory;
        result = run;
    }
    end_repeated_runs();
    return result;
}
