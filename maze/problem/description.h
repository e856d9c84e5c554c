/* Reads the JSON that describes a problem. docs/problems.md gives the format. */
#ifndef MAZE_PROBLEM_DESCRIPTION_H
#define MAZE_PROBLEM_DESCRIPTION_H

#include "core/lines.h"
#include "maze/problem/problem.h"

enum { DESCRIPTION_SCHEMA = 1 };

/* `name` is the file's; without its folder and ".json" it is the problem's. An error names the key
 * and the cause. */
bool parse_description(const char *name, const char *text, struct statement *statement,
                       struct error *error);

/* Adds the file's text as UTF-8. */
bool read_description(const char *path, struct buffer *text, struct error *error);

#endif
