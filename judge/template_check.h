/* Judges an answer that the problem gives as a template: a cost, moves to replay, or both. */
#ifndef JUDGE_TEMPLATE_CHECK_H
#define JUDGE_TEMPLATE_CHECK_H

#include "judge/fault.h"
#include "maze/trail.h"
#include "maze/transcript_reader.h"

bool judge_template(struct transcript *output, const struct maze *maze, uint32_t best,
                    struct trail *trail, struct fault *fault);

#endif
