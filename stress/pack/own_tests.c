#include "stress/fuzz/fuzz.h"
#include "stress/pack/tests.h"
#include "stress/vet/vet.h"

static bool has_extension(const char *path, const char *extension)
{
    return strcasecmp(path + length_without_extension(path), extension) == 0;
}

static bool is_name_taken(const struct tests *tests, const char *name)
{
    return ANY_OF(test, tests->test, tests->count, strcasecmp(test->name, name) == 0);
}

/* OPENING followed by the file's name in plain characters, which no test has yet. */
static char *free_test_name(const struct tests *tests, const char *opening, const char *path)
{
    const char *file = basename(path);
    AUTO char *stem =
        xformat("%s%.*s", opening, (int)MIN(length_without_extension(file), 60), file);
    for (char *at = stem + strlen(opening); *at; at++)
        *at = isalnum((unsigned char)*at) || *at == '-' ? *at : '_';
    return FREE_NAME(name, stem, "%s-%d", is_name_taken(tests, name));
}

void add_test_file(struct tests *tests, char *name, const char *path, const char *purpose)
{
    if (is_name_taken(tests, name))
        free(name);
    else if (!tests_add(tests, name, purpose, read_given_input(tests->problem, path)))
        die("the reference is too slow to answer %s: put its answer beside it, in a file whose "
            "name ends in .ans",
            path);
}

void add_own_tests(struct tests *tests, const char *folder)
{
    if (access(folder, R_OK) != 0)
        die("cannot open the folder of tests %s: %s", folder, strerror(errno));
    AUTO_NAMES files = list_folder(folder);
    size_t inputs = 0;
    for (size_t i = 0; i < files.count; i++) {
        const char *file = files.name[i];
        AUTO char *path = xformat("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", file);
        if (has_extension(file, ".in")) {
            const char *opening = strcasestr(file, "sample") ? "sample/own-" : "secret/own-";
            add_test_file(tests, free_test_name(tests, opening, file), path, OWN_TEST_PURPOSE);
            inputs++;
        } else if (!has_extension(file, ".ans") && !has_extension(file, ".out")) {
            note("%s is left out, since its name does not end in .in", path);
        }
    }
    if (inputs == 0)
        die("--tests %s: the folder has no file whose name ends in .in", folder);
}

enum { FUZZ_SECONDS = 20, SHRINK_SECONDS = 6 };

static bool is_killed(const struct tests *tests, const struct subject *program)
{
    return ANY_OF(test, tests->test, tests->count, run_test(test, program).fault.verdict);
}

/* The seed is fixed, so that a setter gets the same test again. */
static struct findings fuzz_program(const struct problem *problem, const struct subject *program)
{
    struct subject copy = *program;
    struct fuzz fuzz = {
        .subjects = &(struct subjects){&copy, 1},
        .cases = {problem, .seed = 1, .scope = SCOPE_LEGAL, .generators = &(struct names){0}},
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
    struct tests alone = {.problem = tests->problem};
    if (!tests_add(&alone, free_test_name(tests, "secret/kill-", program->name), KILL_TEST_PURPOSE,
                   batch_clone(input))) {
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
    FOR_EACH (finding, findings.finding, findings.count)
        if (add_if_it_kills(tests, program, &finding->batch))
            return;
}
