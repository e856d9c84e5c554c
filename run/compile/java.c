#include "run/compile/java.h"

#include "run/compile/tokens.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool is_name_byte(char byte)
{
    return byte & 0x80 || isalnum((unsigned char)byte) || (byte && strchr("_$.", byte));
}

/* Like next_token, but a name may hold letters beyond ASCII. */
static struct token next_java_token(const char **source)
{
    struct token token = next_token(source);
    for (size_t length = strlen(token.text);
         is_name_byte(token.text[0]) && is_name_byte(**source) && length + 1 < sizeof token.text;
         token.text[length] = '\0')
        token.text[length++] = *(*source)++;
    return token;
}

struct java_names java_names_in(const char *source)
{
    struct java_names names = {"Main", "Main"};
    struct token before = {""}, package = {""}, current = {"Main"};
    int depth = 0;
    bool is_public = false;
    for (struct token token = next_java_token(&source); token.text[0];
         token = next_java_token(&source)) {
        depth += token_is(&token, "{") - token_is(&token, "}");
        is_public = depth == 0 && (is_public || token_is(&token, "public"));
        if (depth == 0 && token_is(&before, "package"))
            package = token;
        if (depth == 0 && token_is(&before, "class"))
            current = token;
        if (is_public && token_is(&before, "class"))
            memcpy(names.file, token.text, sizeof names.file);
        if (depth == 1 && token_is(&before, "void") && token_is(&token, "main"))
            snprintf(names.main, sizeof names.main, "%s%s%s", package.text,
                     package.text[0] ? "." : "", current.text);
        before = token;
    }
    return names;
}
