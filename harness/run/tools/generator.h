/* A user's generator: a shell command that prints mazes. */
#ifndef RUN_TOOLS_GENERATOR_H
#define RUN_TOOLS_GENERATOR_H

#include "maze/maze.h"

/* The command with {size}, {rows}, {cols} and {seed} filled in. {size} is N, or RxC unless square.
 * Free it. */
char *generator_call(const char *command, uint32_t rows, uint32_t cols, uint64_t seed);

/* Runs such a call in the user's folder, and adds what it prints until the batch holds `most`
 * mazes. Dies if it fails or prints none, unless the run is interrupted. */
void generator_add_mazes(struct batch *batch, const struct problem *problem, const char *call,
                         size_t most);

#endif
