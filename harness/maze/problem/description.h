/* Reads the JSON that describes a problem. docs/problems.md gives the format. */
#ifndef MAZE_PROBLEM_DESCRIPTION_H
#define MAZE_PROBLEM_DESCRIPTION_H

#include "core/lines.h"
#include "maze/problem/problem.h"

enum { DESCRIPTION_SCHEMA = 1 };

/* `name` is the file's; without its folder and ".json" it is the problem's. An error names the key
 * and the cause. After success, free the problem's `description`. */
bool parse_description(const char *name, const char *text, struct problem *problem,
                       struct error *error);
bool read_description(const char *path, struct problem *problem, struct error *error);

#endif
