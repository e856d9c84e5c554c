/* Judges a second-by-second transcript by replaying it. */
#ifndef JUDGE_ANSWER_TRANSCRIPT_CHECK_H
#define JUDGE_ANSWER_TRANSCRIPT_CHECK_H

#include "judge/fault.h"
#include "maze/maze.h"
#include "maze/read/transcript_reader.h"

bool judge_transcript(struct transcript *output, const struct maze *maze, uint64_t best,
                      struct trail *trail, struct fault *fault);

#endif
