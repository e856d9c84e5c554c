/* The rules that a route must keep, whether a transcript or a solver's result gives it. Each
 * returns true for a pass, and otherwise sets the fault. */
#ifndef JUDGE_ANSWER_RULES_H
#define JUDGE_ANSWER_RULES_H

#include "judge/fault.h"
#include "maze/maze.h"

/* For places in messages. One off the top or the left shows as -1. */
#define PLACE "(%d,%d)"
#define ROW_COL(place) (int)(place).row, (int)(place).col

/* A time as the user knows it. With diagonals that is a cost, in which a straight move takes 1. */
struct words time_text(const struct maze *maze, int64_t time, const char *unit);

bool judge_reachability(const struct maze *maze, uint64_t best, bool claims_route,
                        struct fault *fault);
bool judge_entry(const struct maze *maze, struct place from, struct place to, struct fault *fault);
bool judge_arrival(const struct maze *maze, struct place at, struct fault *fault);
/* Follows solver_move codes from the start to the goal. `trail` may be NULL. */
bool judge_moves(const struct maze *maze, const uint8_t *moves, size_t count, uint64_t *walked,
                 struct trail *trail, struct fault *fault);
/* Dies if a legal route beats the oracle: that is the harness's failure. */
bool judge_time(const struct maze *maze, uint64_t best, int64_t claimed, uint64_t walked,
                struct fault *fault);
/* For an answer that gives no route. */
bool judge_bare_time(const struct maze *maze, uint64_t best, int64_t claimed, const char *kind,
                     struct fault *fault);

#endif
