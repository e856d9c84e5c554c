/* Splits C, C++, Java or Rust just well enough to find a few names in it. */
#ifndef RUN_COMPILE_TOKENS_H
#define RUN_COMPILE_TOKENS_H

#include <stdbool.h>

struct token {
    char text[200];
};

/* A name or a single other character; empty at the end. Comments and literals are passed over. */
struct token next_token(const char **source);
bool token_is(const struct token *token, const char *text);

#endif
