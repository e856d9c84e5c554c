/* The tests that `pack` writes and `grade` runs, and a program's run on one of them. */
#ifndef STRESS_PACK_TESTS_H
#define STRESS_PACK_TESTS_H

#include "gen/fixed_cases.h"
#include "judge/trial/trial.h"

struct test {
    char *name; /* its path under a pack's data/, without the extension */
    const char *purpose;
    const struct fixed_input *fixed; /* that it is made of, or NULL */
    struct batch batch;
    struct expectation *expected;
};

struct tests {
    const struct problem *problem;
    struct test *test;
    size_t count;
};

/* They are the same on every run and machine. */
struct tests tests_make(const struct problem *problem);
void tests_free(struct tests *tests);

/* Plain data, so that it can cross from a child. */
struct test_result {
    struct fault fault;
    /* CPU time and peak memory; the greatest of any run, where each maze needs a process. */
    double seconds;
    uint64_t memory;
};

/* The limits apply to the whole file, as on a judge. Dies if the machine keeps the program from
 * being judged. */
struct test_result run_test(const struct test *test, const struct subject *program);

#endif
