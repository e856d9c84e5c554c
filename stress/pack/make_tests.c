/* Makes the tests: the samples, the fixed cases that suit the problem, and the searches. Each but
 * the samples is made and answered by a job of its own. */
#include "stress/pack/tests.h"
#include "stress/vet/vet.h"

#include <signal.h>

#define SAMPLE_PURPOSE "The example in the statement"

struct maker {
    struct search search; /* with no kind, it only holds the settings */
    const struct fixed_input *fixed;
    const char *name, *purpose;
    int made, log; /* files in memory, which the job writes */
};

/* Writes each input and its answer. A maze that the validator refuses is left out. */
static void make_one(void *context)
{
    const struct maker *maker = context;
    const struct problem *problem = maker->search.problem;
    dup2(maker->log, STDERR_FILENO);
    problem->referee->always_shows_input = true;
    struct batch batch = maker->fixed ? (struct batch){0} : run_search(&maker->search);
    if (maker->fixed)
        add_fixed_mazes(&batch, problem, maker->fixed, maker->search.max_side);
    if (!scope_allows(SCOPE_LEGAL, &batch))
        die("the harness has failed: the test %s breaks the statement's promises", maker->name);
    begin_repeated_runs();
    for (size_t first = 0; first < batch.count;) {
        struct batch input = batch_slice(&batch, first, batch.count - first);
        if (!suits_fixed_cases(problem))
            input.count = length_within(&input, cells_for_input(problem, maker->search.max_side));
        input.count = valid_length(&input);
        first += MAX(input.count, 1);
        if (input.count == 0)
            continue;
        AUTO_BUFFER answer = {0}, bytes = {0};
        if (!is_oracle_alone(problem) && !add_right_output(&answer, &input))
            die_of_slow_reference(&input);
        confirm_answer(&input);
        add_batch_bytes(&bytes, &input);
        buffer_add(&bytes, &answer.length, sizeof answer.length);
        buffer_add(&bytes, answer.data, answer.length);
        write_descriptor(maker->made, bytes.data, bytes.length, "a temporary file");
    }
    end_repeated_runs();
}

static void receive_test(struct tests *tests, const struct maker *maker, size_t *number)
{
    AUTO_BUFFER bytes = {0};
    read_descriptor(maker->made, &bytes);
    close(maker->made);
    close(maker->log);
    if (bytes.length == 0 && has_role(tests->problem, ROLE_VALIDATOR) &&
        (maker->fixed || search_count(&maker->search) > 0))
        note("The test %s is left out: the validator refuses its mazes.", maker->name);
    if (bytes.length == 0)
        return;
    struct test test = {xformat("secret/%02zu-%s", ++*number, maker->name), maker->purpose,
                        .fixed = maker->fixed};
    for (char *at = bytes.data; at < bytes.data + bytes.length;) {
        struct batch input = take_batch_bytes(&at);
        struct buffer answer = {0};
        size_t length = 0;
        memcpy(&length, at, sizeof length);
        buffer_add(&answer, at + sizeof length, length);
        at += sizeof length + length;
        if (has_role(tests->problem, ROLE_REFERENCE))
            adopt_answer(&input, answer);
        else
            buffer_free(&answer);
        test_add_input(&test, input);
    }
    APPEND(tests->test, tests->count, test);
}

static void wait_for_maker(struct jobs *running)
{
    struct job_process ended = jobs_wait_for_one(running);
    if (ended.status == 0)
        return;
    for (size_t i = 0; i < running->count; i++)
        kill(running->running[i].pid, SIGTERM);
    jobs_wait(running);
    progress_end();
    const struct maker *maker = ended.context;
    struct buffer log = {0};
    read_descriptor(maker->log, &log);
    if (log.length == 0)
        die("the job that was making the test %s ended early", maker->name);
    fputs(buffer_text(&log), stderr);
    exit(EXIT_TROUBLE);
}

static void add_made_tests(struct tests *tests, struct search settings, size_t jobs)
{
    const struct problem *problem = tests->problem;
    AUTO struct maker *makers = NULL;
    size_t count = 0, number = 0;
    for (size_t i = 0; i < fixed_input_count; i++)
        if (fixed_purpose(problem, i))
            APPEND(makers, count,
                   (struct maker){settings, &fixed_inputs[i], fixed_name(problem, i),
                                  .purpose = fixed_purpose(problem, i)});
    FOR_EACH (kind, search_kinds, suits_fixed_cases(problem) ? 0 : SEARCH_KINDS) {
        settings.kind = kind;
        APPEND(makers, count, (struct maker){settings, NULL, kind->name, .purpose = kind->purpose});
    }
    struct jobs running = {0};
    temp_folder(); /* for the jobs to share */
    for (size_t next = 0; next < count || running.count > 0;) {
        if (next == count || running.count == jobs) {
            progress((double)(next - running.count) / (double)count, "making the tests");
            wait_for_maker(&running);
            continue;
        }
        makers[next].made = memory_file(NULL, 0);
        makers[next].log = memory_file(NULL, 0);
        jobs_start(&running, 1, make_one, &makers[next++]);
    }
    progress_end();
    jobs_wait(&running);
    for (size_t i = 0; i < count; i++)
        receive_test(tests, &makers[i], &number);
    if (number == 0)
        die("no test is left: the validator refuses them all");
}

static void add_sample(struct tests *tests, size_t index, struct batch batch)
{
    char *name = index == 0 ? xstrdup("sample/01-sample")
                            : xformat("sample/%02zu-sample-%zu", index + 1, index + 1);
    if (!tests_add(tests, name, SAMPLE_PURPOSE, batch))
        die("the reference is too slow to answer sample %zu", index + 1);
}

/* A choice of routes, with a fight on the way and one on the goal; then no way through. */
static struct batch sample_of_hdu(const struct problem *problem)
{
    static const uint8_t first[] = {1, 10, 1, 1, 1, 0, 6, 0, 2, 1, 1, 3},
                         second[] = {1, 0, 1, 5, 0, 1};
    struct batch batch = {0};
    batch_add(&batch, maze_new(problem, 3, 4));
    batch_add(&batch, maze_new(problem, 2, 3));
    memcpy(batch.maze[0].grid.byte, first, sizeof first);
    memcpy(batch.maze[1].grid.byte, second, sizeof second);
    return batch;
}

struct tests tests_make(const struct problem *problem, uint32_t max_side, size_t jobs)
{
    enum { SEED = 1026 };
    struct tests tests = {.problem = problem};
    if (max_side && (max_side < MAX(problem->least_side, 2) || max_side > problem->most_side))
        die("--max-size %u: the statement allows %s, and tests need a side of 2", max_side,
            sizes_allowed(problem).text);
    max_side = max_side ? max_side : problem->most_side;
    require_quick_reference(problem, max_side);
    for (size_t i = 0; i < MOST_SAMPLES && problem->referee->sample[i].count > 0; i++)
        add_sample(&tests, i, batch_clone(&problem->referee->sample[i]));
    AUTO_BATCH own =
        suits_fixed_cases(problem) && tests.count == 0 ? sample_of_hdu(problem) : (struct batch){0};
    if (own.count > 0 && is_valid_input(&own))
        add_sample(&tests, 0, batch_clone(&own));
    add_made_tests(
        &tests, (struct search){problem, NULL, SEED, max_side, .too_slow = die_of_slow_reference},
        jobs);
    tests.is_full_size = max_side == problem->most_side;
    if (!tests.is_full_size)
        note("No test has a side above %u, though the statement allows %u.", max_side,
             problem->most_side);
    return tests;
}

void tests_add_sample(struct tests *tests)
{
    enum { TRIES = 200, SIDE = 4 };
    struct prng prng = prng_stream(0, 0);
    bool has_one = ANY_OF(test, tests->test, tests->count, is_sample(test));
    for (uint32_t tries = 0, unused = 0; !has_one && tries < TRIES; tries++) {
        AUTO_BATCH batch = {0};
        batch_add(&batch, random_maze(tests->problem, &prng, SIDE, SIDE, SCOPE_LEGAL, &unused));
        if ((has_one = is_valid_input(&batch)))
            add_sample(tests, 0, batch_clone(&batch));
    }
}
