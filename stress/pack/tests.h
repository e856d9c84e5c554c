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
    bool is_whole;     /* it is one input, however large */
    bool is_unchecked; /* the reference is too slow for it, so only crashes and limits count */

    /* tests_add sets these. Each input is one run of a program, and one file of a pack. */
    struct expectation *expected;
    struct batch *input; /* views of the batch */
    size_t input_count;
};

struct tests {
    const struct problem *problem;
    struct test *test;
    size_t count;
};

/* They are the same on every run and machine, unless a slow reference limits their sizes. */
struct tests tests_make(const struct problem *problem);
/* Takes over the test, and divides it into inputs. Mazes that the validator refuses or the
 * reference cannot answer are left out. Returns false, and adds nothing, if that leaves none. */
bool tests_add(struct tests *tests, struct test test);
/* A small test for the statement, unless there is one. */
void tests_add_sample(struct tests *tests);
/* The mazes that are beyond a slow reference, if there are any. */
void tests_add_unchecked(struct tests *tests);
void tests_free(struct tests *tests);

bool is_sample(const struct test *test);
/* Without its folder in a pack, and its number. */
const char *short_test_name(const struct test *test);

/* Plain data, so that it can cross from a child. */
struct test_result {
    struct fault fault; /* `first` is the first maze of the input that failed */
    size_t input;       /* which that is */
    /* CPU time and peak memory; the greatest for any input. */
    double seconds;
    uint64_t memory;
};

/* The limits apply to a whole input, as on a judge. Dies if the machine keeps the program from
 * being judged. */
struct test_result run_test(const struct test *test, const struct subject *program);

#endif
