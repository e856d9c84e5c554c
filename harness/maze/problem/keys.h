/* Reading the keys of a description, for description.c and the files that it calls. Every function
 * returns false after it has set the error. */
#ifndef MAZE_PROBLEM_KEYS_H
#define MAZE_PROBLEM_KEYS_H

#include "core/core.h"
#include "maze/problem/problem.h"

struct parser {
    const char *file;
    json_t *root;
    struct problem *problem;
    struct error *error;
};

PRINTF_LIKE(3)
bool refuse_key(const struct parser *parser, const char *key, const char *format, ...);

bool is_whole_number(const json_t *value, int64_t least, int64_t most);
/* Of letters, digits and these marks, and shorter than `room`. */
bool is_plain_name(const char *name, const char *marks, size_t room);
bool has_key(const struct parser *parser, const char *key);

/* These leave `into` as it is if the key is absent. */
bool take_switch(const struct parser *parser, const char *key, bool *into);
bool take_number(const struct parser *parser, const char *key, uint32_t least, uint32_t most,
                 uint32_t *into);
bool take_text(const struct parser *parser, const char *key, char *into, size_t room);
bool take_choice(const struct parser *parser, const char *key, const char *const *names,
                 size_t count, size_t *into);

/* Each of these takes a group of keys, and needs those before it to have been taken. */
bool take_layout(const struct parser *parser); /* the framing, the header, the footer, the sides */
bool take_cells(const struct parser *parser);  /* what cells hold, and the ends */
bool take_answer(const struct parser *parser);

#endif
