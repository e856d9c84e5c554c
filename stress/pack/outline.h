/* Puts what a description says about the input into sentences. */
#ifndef STRESS_PACK_OUTLINE_H
#define STRESS_PACK_OUTLINE_H

#include "core/files.h"
#include "maze/problem/problem.h"

/* Paragraphs of plain text. */
struct names outline_of_input(const struct problem *problem);

#endif
