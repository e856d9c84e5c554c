#include "run/compile/tokens.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool is_name_part(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$' || byte == '.';
}

/* Returns the end of the comment or literal at `at`, or `at` if none starts there. */
static const char *skip_non_code(const char *at)
{
    if (strncmp(at, "//", 2) == 0)
        return at + strcspn(at, "\n");
    if (strncmp(at, "/*", 2) == 0) {
        const char *end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    if (*at != '"' && *at != '\'')
        return at;
    const char *end = at + 1;
    /* A lone quote, as in a Rust lifetime, must not swallow the rest. */
    while (*end && *end != *at && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return end + (*end != '\0');
}

struct token next_token(const char **source)
{
    const char *at = *source;
    while (isspace((unsigned char)*at) || skip_non_code(at) != at)
        at = isspace((unsigned char)*at) ? at + 1 : skip_non_code(at);
    int length = *at != '\0';
    while (is_name_part(*at) && is_name_part(at[length]))
        length++;
    struct token token;
    snprintf(token.text, sizeof token.text, "%.*s", length, at);
    *source = at + length;
    return token;
}

bool token_is(const struct token *token, const char *text)
{
    return strcmp(token->text, text) == 0;
}
