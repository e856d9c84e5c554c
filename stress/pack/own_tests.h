/* Tests that the user brings. Each is checked first, and a bad one is fatal. */
#ifndef STRESS_PACK_OWN_TESTS_H
#define STRESS_PACK_OWN_TESTS_H

#include "stress/pack/tests.h"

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
