/* The tests of `pack` and `grade`. */
#ifndef STRESS_PACK_TESTS_H
#define STRESS_PACK_TESTS_H

#include "gen/cases.h"
#include "judge/trial/trial.h"

/* tests.c: The tests that `pack` writes and `grade` runs, and a program's run on one of them. */

struct test {
    char *name; /* its path under a pack's data/, without the extension */
    const char *purpose;
    const struct fixed_input *fixed; /* that it is made of, or NULL */
    /* Each is one run of a program, and one file of a pack. */
    struct input {
        struct batch batch;
        struct expectation *expected;
    } * input;
    size_t input_count;
};

struct tests {
    const struct problem *problem;
    struct test *test;
    size_t count;
    bool is_full_size;
};

/* In make_tests.c. They follow from the problem, its answers and `max_side` alone, which is 0 for
 * the problem's own. */
struct tests tests_make(const struct problem *problem, uint32_t max_side, size_t jobs);
/* A small test for the statement, unless there is one. */
void tests_add_sample(struct tests *tests);

/* Takes over the batch, whose answer must be known. */
void test_add_input(struct test *test, struct batch batch);
/* Adds a test of one input, and takes over the name and the batch. Returns false, and adds nothing,
 * if the reference is too slow for it. */
bool tests_add(struct tests *tests, char *name, const char *purpose, struct batch batch);
/* Drops each input that a sample or an earlier test has, and then says how the answers are spread.
 * Dies if they are all the same. */
void tests_finish(struct tests *tests);
void tests_free(struct tests *tests);

bool is_sample(const struct test *test);
/* Without its folder in a pack, and its number. */
const char *short_test_name(const struct test *test);

/* Plain data, so that it can cross from a child. */
struct test_result {
    struct fault fault;
    size_t input; /* that failed */
    /* CPU time and peak memory; the greatest for any input. */
    double seconds;
    uint64_t memory;
};

/* The limits apply to a whole input, as on a judge. Dies if the machine keeps the program from
 * being judged. */
struct test_result run_test(const struct test *test, const struct subject *program);
/* Shrinks the input that failed, and explains it for the program's author. If the fault does not
 * show again, `input` is the test's own, and nothing explains it. */
void explain_failed_test(const struct test *test, const struct test_result *result,
                         struct subject *program, struct buffer *explanation, struct buffer *input);
/* `count` if they all pass. */
size_t first_failure(const struct test_result *results, size_t count);
/* Given two programs' results on every test: whether they print the same wherever either differs
 * from a reference, and do differ somewhere.  */
bool outvote_reference(const struct tests *tests, const struct test_result *one,
                       const struct test_result *other);
_Noreturn void die_of_outvoting(const struct problem *problem, const char *one, const char *other);

/* own_tests.c: Tests that the user brings. Each is checked first, and a bad one is fatal. */

/* A manifest tells by these which of its files did not come from the generator. */
#define OWN_TEST_PURPOSE "A test of the setter's own"
#define KILL_TEST_PURPOSE "The smallest input found that a wrong program fails"

/* Adds each input in the folder, as own-NAME. */
void add_own_tests(struct tests *tests, const char *folder);
/* Adds the input at `path`, unless a test has that name already. An answer beside
 * it is checked, or else stands in for a reference that is too slow. Takes over `name`. */
void add_test_file(struct tests *tests, char *name, const char *path, const char *purpose);
/* If no test fails the program, fuzzes it and adds the smallest input that does, as kill-NAME. It
 * may find none. */
void add_killing_test(struct tests *tests, const struct subject *program);

#endif
