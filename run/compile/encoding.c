#include "run/compile/encoding.h"

#include "core/utf8.h"

#include <iconv.h>
#include <string.h>

bool convert_from(const char *encoding, struct buffer *text)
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

bool drop_windows_marks(struct buffer *text)
{
    struct byte_order_mark mark = byte_order_mark_of(buffer_text(text), text->length);
    memmove(text->data, text->data + mark.length, text->length -= mark.length);
    bool has_changed = mark.utf16 && convert_from(mark.utf16, text);
    if (text->length > 0 && text->data[text->length - 1] == '\x1A') {
        text->length--;
        has_changed = true;
    }
    return has_changed;
}
