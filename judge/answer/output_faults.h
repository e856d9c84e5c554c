/* Wording what is wrong with a line of a program's output. Both return false. */
#ifndef JUDGE_ANSWER_OUTPUT_FAULTS_H
#define JUDGE_ANSWER_OUTPUT_FAULTS_H

#include "judge/fault.h"
#include "maze/read/transcript_reader.h"

/* `said` is the latest line, and `wanted` what should have stood there. */
bool unexpected(const struct transcript *output, struct said said, const char *wanted,
                struct fault *fault);
/* Puts the line's number before the fault's message. */
bool at_line(uint64_t line, struct fault *fault);

#endif
