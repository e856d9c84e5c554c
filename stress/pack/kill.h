/* Finds a test for a wrong program that passes all the others. */
#ifndef STRESS_PACK_KILL_H
#define STRESS_PACK_KILL_H

#include "stress/pack/tests.h"

/* If no test fails the program, fuzzes it and adds the smallest input that does, as kill-NAME. It
 * may find none. */
void add_killing_test(struct tests *tests, const struct subject *program);

#endif
