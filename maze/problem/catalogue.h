/* The shipped problems, and choosing the one for a run. */
#ifndef MAZE_PROBLEM_CATALOGUE_H
#define MAZE_PROBLEM_CATALOGUE_H

#include "core/files.h"
#include "maze/problem/problem.h"

struct names shipped_problems(void);
/* Dies, naming the nearest, if none has this name. */
struct statement shipped_problem(const char *name);

/* Puts a shipped problem or a description file in force, or with NULL keeps the one that is. Dies
 * on a mistake in it. */
void choose_problem(const char *name_or_path, bool cost_only);
/* Puts a saved description in force under its old name. */
void restore_problem(const char *path, const char *name, bool cost_only);

/* Adds " --problem NAME", as it was chosen, unless it is the default. */
void add_problem_argument(struct buffer *out);

/* The description that is in force, or NULL if none has been chosen. */
const struct buffer *chosen_description(void);

#endif
