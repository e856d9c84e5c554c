/* The special judge: it replays a transcript, so any optimal route passes. Every check returns
 * true for a pass, and otherwise sets the fault. */
#ifndef JUDGE_TRANSCRIPT_CHECK_H
#define JUDGE_TRANSCRIPT_CHECK_H

#include "judge/fault.h"
#include "maze/trail.h"
#include "maze/transcript_reader.h"

/* Reads the answer to one maze. `best` is the oracle's time; `trail` may be NULL. */
bool judge_answer(struct transcript *output, const struct maze *maze, uint32_t best,
                  struct trail *trail, struct fault *fault);
/* Checks that only blank lines are left. */
bool judge_end(struct transcript *output, struct fault *fault);

/* The rules, shared with the replay of built-in solvers. */
bool judge_reachability(uint32_t best, bool claims_route, struct fault *fault);
bool judge_entry(const struct maze *maze, struct place from, struct place to, struct fault *fault);
bool judge_arrival(const struct maze *maze, struct place at, struct fault *fault);
/* Dies if a legal route beats the oracle: that is the harness's failure. */
bool judge_time(uint32_t best, int64_t claimed, uint64_t walked, struct fault *fault);

#endif
