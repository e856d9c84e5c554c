/* Asks the user's validator whether an input is legal. Without one, every input passes. */
#ifndef JUDGE_ORACLE_VALIDATOR_H
#define JUDGE_ORACLE_VALIDATOR_H

#include "judge/oracle/jury.h"

bool is_valid_input(const struct batch *input);
/* For an input that is not: its last words, or how it ended. Free it. */
char *why_invalid(const struct batch *input);

/* Drops the mazes that are refused alone. */
void drop_invalid_mazes(struct batch *batch);
/* How many of the first mazes make a valid input, found by halving. It may be 0. */
size_t valid_length(const struct batch *batch);

#endif
