/* Judges an answer that the problem gives as a template: a cost, moves to replay, or both. */
#ifndef JUDGE_ANSWER_TEMPLATE_CHECK_H
#define JUDGE_ANSWER_TEMPLATE_CHECK_H

#include "judge/fault.h"
#include "maze/maze.h"
#include "maze/read/transcript_reader.h"

bool judge_template(struct transcript *output, const struct maze *maze, uint64_t best,
                    struct trail *trail, struct fault *fault);

#endif
