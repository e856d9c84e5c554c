/* Reading the keys of a description, for description.c and the files that it calls. */
#ifndef MAZE_PROBLEM_KEYS_H
#define MAZE_PROBLEM_KEYS_H

#include "core/core.h"
#include "maze/problem/problem.h"

#include <setjmp.h>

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
