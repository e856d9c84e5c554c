/* The rules of terrain in words, and as results and findings record them. */
#ifndef MAZE_PROBLEM_RULES_H
#define MAZE_PROBLEM_RULES_H

#include "core/json.h"
#include "core/text.h"
#include "maze/problem/problem.h"

json_t *rules_json(struct rules rules);
/* What is missing or out of range reads as four neighbours and one goal. */
struct rules rules_from_json(const json_t *json);

bool equal_rules(struct rules a, struct rules b);

/* "four neighbours", or "eight neighbours, diagonals of 577/408, no cut corners". Free it. */
char *rules_text(struct rules rules);

#endif
