/* Where a problem comes from, and how it is written down. */
#ifndef MAZE_PROBLEM_DESCRIPTION_H
#define MAZE_PROBLEM_DESCRIPTION_H

#include "core/core.h"
#include "maze/problem/problem.h"

#include <setjmp.h>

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

/* keys.c: Reading the keys, for description.c and the files that it calls. */

struct parser {
    const char *file;
    json_t *root;
    struct problem *problem;
    struct error *error;
    jmp_buf *refused;
};

/* Sets the error and jumps to `refused`, so nothing that reads a key may hold memory of its own. */
PRINTF_LIKE(3)
_Noreturn void refuse_key(const struct parser *parser, const char *key, const char *format, ...);

/* NULL if the key is absent. */
json_t *given(const struct parser *parser, const char *key);
bool is_whole_number(const json_t *value, int64_t least, int64_t most);
/* Whether it is [least, greatest], with both within these bounds. */
bool read_range(const json_t *range, int64_t least, int64_t most, struct span *into);
/* Of letters, digits and these marks, and shorter than `room`. */
bool is_plain_name(const char *name, const char *marks, size_t room);

/* An absent key gives false, 0, the first choice, or no text. */
bool take_switch(const struct parser *parser, const char *key);
uint32_t take_number(const struct parser *parser, const char *key, uint32_t least, uint32_t most);
size_t take_choice(const struct parser *parser, const char *key, const char *const *names,
                   size_t count);
void take_text(const struct parser *parser, const char *key, char *into, size_t room);

/* Each of these takes a group of keys, and needs those before it to have been taken. */
void take_layout(const struct parser *parser); /* the framing, the header, the footer, the sides */
void take_cells(const struct parser *parser);  /* what cells hold, and the ends */
void take_answer(const struct parser *parser);

#endif
