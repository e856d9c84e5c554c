/* Where a problem comes from, and how it is written down. */
#ifndef MAZE_PROBLEM_DESCRIPTION_H
#define MAZE_PROBLEM_DESCRIPTION_H

#include "core/core.h"
#include "maze/problem/problem.h"

/* description.c: Reads the JSON that describes a problem. docs/problems.md gives the format. */

enum { DESCRIPTION_SCHEMA = 1 };

/* `name` is the file's; without its folder and ".json" it is the problem's. An error names the key
 * and the cause. After success, free the problem's `description`. */
bool parse_description(const char *name, const char *text, struct problem *problem,
                       struct error *error);
bool read_description(const char *path, struct problem *problem, struct error *error);

/* catalogue.c: The shipped problems, and finding a problem by its name or its file. */

struct names shipped_problems(void);

/* These die, naming the nearest problem or the mistake in the file. Free its `description`. */
struct problem shipped_problem(const char *name);
struct problem load_problem(const char *name_or_path);

/* Adds " --problem NAME" for a problem that was loaded, unless it is the built-in one. */
void add_problem_argument(struct buffer *out, const struct problem *problem);

/* as_source.c: Writes a problem as C, for programs that read no JSON, such as a pack's judge. */

/* Adds a definition of default_problem() that returns this problem. It must follow problem.h, and
 * is valid C++ too. */
void add_problem_source(struct buffer *out, const struct problem *problem);

/* Whether their descriptions say the same, apart from the name and the summary. */
bool same_rules(const struct problem *a, const struct problem *b);

/* rules.c: The rules of terrain in words, and as results and findings record them. */

json_t *rules_json(struct rules rules);
/* What is missing or out of range reads as four neighbours and one goal. */
struct rules rules_from_json(const json_t *json);

bool equal_rules(struct rules a, struct rules b);

/* "four neighbours", or "eight neighbours, diagonals of 577/408, no cut corners". Free it. */
char *rules_text(struct rules rules);

#endif
