#include "run/java.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

struct token {
    char text[200];
};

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
    while (*end && *end != *at)
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return end + (*end != '\0');
}

/* A name or a single other character; empty at the end. */
static struct token next_token(const char **source)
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

static bool is(const struct token *token, const char *text)
{
    return strcmp(token->text, text) == 0;
}

struct java_names java_names_in(const char *source)
{
    struct java_names names = {"Main", "Main"};
    struct token before = {""}, package = {""}, current = {"Main"};
    int depth = 0;
    bool is_public = false;
    for (struct token token = next_token(&source); token.text[0]; token = next_token(&source)) {
        depth += is(&token, "{") - is(&token, "}");
        is_public = depth == 0 && (is_public || is(&token, "public"));
        if (depth == 0 && is(&before, "package"))
            package = token;
        if (depth == 0 && is(&before, "class"))
            current = token;
        if (is_public && is(&before, "class"))
            memcpy(names.file, token.text, sizeof names.file);
        if (depth == 1 && is(&before, "void") && is(&token, "main"))
            snprintf(names.main, sizeof names.main, "%s%s%s", package.text,
                     package.text[0] ? "." : "", current.text);
        before = token;
    }
    return names;
}
