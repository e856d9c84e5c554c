#include "run/compile/encoding.h"

#include "core/text.h"

#include <iconv.h>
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

bool drop_windows_marks(struct buffer *text)
{
    const char *start = buffer_text(text);
    bool is_utf16 = strncmp(start, "\xFF\xFE", 2) == 0 || strncmp(start, "\xFE\xFF", 2) == 0;
    if (strncmp(start, "\xEF\xBB\xBF", 3) == 0)
        memmove(text->data, text->data + 3, text->length -= 3);
    bool has_changed = is_utf16 && convert_from("UTF-16", text);
    if (text->length > 0 && text->data[text->length - 1] == '\x1A') {
        text->length--;
        has_changed = true;
    }
    return has_changed;
}
