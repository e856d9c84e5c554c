#include "stress/pack/kill.h"

#include "core/clock.h"
#include "run/process/child.h"
#include "run/process/host.h"
#include "stress/fuzz/fuzz.h"
#include "stress/pack/own_tests.h"

enum { FUZZ_SECONDS = 20, SHRINK_SECONDS = 6 };

static bool is_killed(const struct tests *tests, const struct subject *program)
{
    for (size_t i = 0; i < tests->count; i++)
        if (run_test(&tests->test[i], program).fault.verdict)
            return true;
    return false;
}

/* The seed is fixed, so that a setter gets the same test again. */
static struct findings fuzz_program(const struct problem *problem, const struct subject *program)
{
    struct subject copy = *program;
    const struct subjects subjects = {&copy, 1};
    const struct names no_generators = {0};
    struct fuzz fuzz = {.subjects = &subjects,
                        .cases = {.problem = problem,
                                  .seed = 1,
                                  .scope = SCOPE_LEGAL,
                                  .generators = &no_generators},
                        .seconds = FUZZ_SECONDS,
                        .jobs = usable_cores(),
                        .shards = 1,
                        .stops_early = true};
    struct triage triage = {
        .shrink = {SCOPE_LEGAL, SHRINK_SECONDS, wall_now, .may_start_afresh = true}};
    if (fuzz_run(&fuzz, &(struct findings){0}, &triage).job_failed)
        die("the search for a test that %s fails ended early", program->name);
    return triage_finish(&triage, &(struct findings){0});
}

/* A judge does not see all that fuzzing does, such as a leak. So the test is tried before it is
 * kept. */
static bool add_if_it_kills(struct tests *tests, const struct subject *program,
                            const struct batch *input)
{
    struct test test = {
        .purpose = KILL_TEST_PURPOSE, .batch = batch_clone(input), .is_whole = true};

    struct tests alone = {.problem = tests->problem};
    test.name = free_test_name(tests, "secret/kill-", program->name);
    if (!tests_add(&alone, test)) {
        note("%s fails on an input that the reference is too slow to answer, so that cannot be a "
             "test.",
             program->name);
        return false;
    }
    bool kills = is_killed(&alone, program);
    if (kills)
        APPEND(tests->test, tests->count, alone.test[--alone.count]);
    tests_free(&alone);
    return kills;
}

void add_killing_test(struct tests *tests, const struct subject *program)
{
    if (is_killed(tests, program))
        return;
    note("%s passes every test. Searching for an input that it fails.", program->name);
    AUTO_FINDINGS findings = fuzz_program(tests->problem, program);
    bool has_test = false;
    for (size_t i = 0; i < findings.count && !has_test; i++)
        has_test = add_if_it_kills(tests, program, &findings.finding[i].batch);
}
