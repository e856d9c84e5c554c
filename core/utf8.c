#include "core/utf8.h"

#include <stdio.h>
#include <string.h>

struct byte_order_mark byte_order_mark_of(const char *text, size_t length)
{
    struct byte_order_mark mark = {0, NULL};
    if (length >= 2 && memcmp(text, "\xFF\xFE", 2) == 0)
        mark.utf16 = "UTF-16LE";
    if (length >= 2 && memcmp(text, "\xFE\xFF", 2) == 0)
        mark.utf16 = "UTF-16BE";
    mark.length = mark.utf16 ? 2 : length >= 3 && memcmp(text, UTF8_MARK, 3) == 0 ? 3 : 0;
    return mark;
}

uint32_t utf8_next(const char **text, const char *end)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)(*text)++;
    if (*at < 0x80)
        return *at;
    size_t more = *at >= 0xF0 ? 3 : *at >= 0xE0 ? 2 : 1;
    if (*at < 0xC0 || *at > 0xF4 || (size_t)(end - *text) < more)
        return UTF8_INVALID;
    uint32_t code = *at & (0x3FU >> more);
    for (size_t i = 1; i <= more; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (at[i] & 0x3FU);
    }
    if (code < smallest[more] || code >= UTF8_INVALID || (code >= 0xD800 && code < 0xE000))
        return UTF8_INVALID;
    *text += more;
    return code;
}

bool utf8_is_printable(uint32_t code)
{
    bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
    bool reorders_text = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !is_control && !reorders_text && code != UTF8_INVALID;
}

void utf8_printable(char *out, size_t room, const char *text, size_t length)
{
    size_t used = 0;
    for (const char *end = text + length; text < end;) {
        const char *from = text;
        bool keep = utf8_is_printable(utf8_next(&text, end));
        size_t bytes = (size_t)(text - from);
        if (used + (keep ? bytes : 4 * bytes) >= room)
            break;
        if (keep) {
            memcpy(out + used, from, bytes);
            used += bytes;
        }
        for (; !keep && from < text; from++, used += 4)
            snprintf(out + used, 5, "\\x%02x", (unsigned char)*from);
    }
    out[used] = '\0';
}
