/* A leak is memory that grows with each maze until it passes the limit. Growth that the input and
 * the output could explain does not count, so a program may read all and then print all. */
#ifndef CHECK_LEAK_H
#define CHECK_LEAK_H

#include "check/trial.h"

/* Feeds a program copies of one maze. Without `to_the_limit` it only measures the growth, which is
 * quick, but which a garbage collector can mimic. */
struct fault leak_probe(const struct subject *subject, const struct maze *maze, bool to_the_limit);

#endif
