#include "core/utf8.h"

#include <wchar.h>

locale_t utf8_locale(void)
{
    static locale_t locale;
    return locale ? locale : (locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0));
}

uint32_t utf8_next(const char **text, const char *end)
{
    if ((unsigned char)**text < 0x80)
        return (unsigned char)*(*text)++;
    wchar_t code = 0;
    mbstate_t state = {0};
    locale_t before = uselocale(utf8_locale());
    size_t length = mbrtowc(&code, *text, (size_t)(end - *text), &state);
    (void)uselocale(before);
    bool is_valid = length <= 4 && (uint32_t)code < UTF8_INVALID;
    *text += is_valid ? length : 1;
    return is_valid ? (uint32_t)code : (uint32_t)UTF8_INVALID;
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
