#include "run/java.h"

#include "core/text.h"
#include "run/tokens.h"

#include <ctype.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>

static bool convert_from(const char *encoding, struct buffer *text)
{
    iconv_t decoder = iconv_open("UTF-8", encoding);
    if (decoder == (iconv_t)-1) // NOLINT(performance-no-int-to-ptr): as POSIX has it
        return false;
    struct buffer converted = {0};
    size_t left = text->length, room = 2 * left;
    char *from = text->data, *to = buffer_room(&converted, room);
    bool is_done = iconv(decoder, &from, &left, &to, &room) != (size_t)-1;
    iconv_close(decoder);
    converted.length = (size_t)(to - converted.data);
    buffer_free(is_done ? text : &converted);
    if (is_done)
        *text = converted;
    return is_done;
}

void convert_to_utf8(struct buffer *text)
{
    if (!is_utf8(buffer_text(text)) && !convert_from("GB18030", text))
        convert_from("ISO-8859-1", text);
}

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
