/* Inputs that the user brings, with their answers: a statement's samples, and tests. */
#ifndef STRESS_VET_GIVEN_H
#define STRESS_VET_GIVEN_H

#include "maze/maze.h"

size_t length_without_extension(const char *path);
/* The path of NAME.ans or NAME.out for NAME.in, or NULL. Free it. */
char *answer_beside(const char *path);
/* Dies unless the input is legal, and the referee agrees with any answer beside it. That answer is
 * the right one from then on. */
struct batch read_given_input(const struct problem *problem, const char *path);

#endif
