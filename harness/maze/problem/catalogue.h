/* The shipped problems, and finding a problem by its name or its file. */
#ifndef MAZE_PROBLEM_CATALOGUE_H
#define MAZE_PROBLEM_CATALOGUE_H

#include "core/files.h"
#include "maze/problem/problem.h"

struct names shipped_problems(void);

/* These die, naming the nearest problem or the mistake in the file. Free its `description`. */
struct problem shipped_problem(const char *name);
struct problem load_problem(const char *name_or_path);

/* Adds " --problem NAME" for a problem that was loaded, unless it is the built-in one. */
void add_problem_argument(struct buffer *out, const struct problem *problem);

#endif
