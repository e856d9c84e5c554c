#include "core/core.h"

#include <poll.h>

enum { READ_SIZE = 1 << 16, MOST_PASSED_MIB = 16 };

struct lines lines_open(int fd, const char *name)
{
    return (struct lines){.name = name, .fd = fd};
}

void lines_close(struct lines *lines)
{
    if (lines->is_utf16)
        iconv_close(lines->decoder);
    buffer_free(&lines->text);
    buffer_free(&lines->raw);
}

bool lines_fail_at(struct lines *lines, uint64_t line, size_t column, const char *format, ...)
{
    AUTO char *cause = FORMATTED(format);
    return error_set(&lines->error, "%s:%" PRIu64 ":%zu: %.399s", lines->name, line, column, cause);
}

static void drop_front(struct buffer *buffer, size_t bytes)
{
    buffer->length -= bytes;
    if (bytes > 0)
        memmove(buffer->data, buffer->data + bytes, buffer->length);
}

static bool read_bytes(struct lines *lines, struct buffer *into)
{
    ssize_t got = TEMP_FAILURE_RETRY(read(lines->fd, buffer_room(into, READ_SIZE), READ_SIZE));
    if (got < 0)
        return error_set(&lines->error, "%s: cannot read: %s", lines->name, strerror(errno));
    into->length += (size_t)got;
    lines->at_end = got == 0;
    return true;
}

/* A character may be split between two reads, and then waits for the next. Damage is reported only
 * after the lines before it, so that the message does not depend on where a read ends. */
static void decode_utf16(struct lines *lines)
{
    size_t left = lines->raw.length, room = 2 * left;
    char *from = lines->raw.data, *to = buffer_room(&lines->text, room);
    lines->is_damaged = iconv(lines->decoder, &from, &left, &to, &room) == (size_t)-1 &&
                        (errno != EINVAL || lines->at_end);
    lines->at_end &= !lines->is_damaged;
    lines->text.length = (size_t)(to - lines->text.data);
    drop_front(&lines->raw, lines->raw.length - left);
}

static bool read_byte_order_mark(struct lines *lines)
{
    struct buffer *text = &lines->text;
    while (!lines->at_end && text->length < 3 && (text->length == 0 || text->data[0] & 0x80))
        if (!read_bytes(lines, text))
            return false;
    lines->started = true;
    if (!begins_as_utf16(text)) {
        drop_front(text, text_begins(text, UTF8_MARK) ? strlen(UTF8_MARK) : 0);
        return true;
    }
    lines->decoder = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)lines->decoder == -1)
        return error_set(&lines->error, "%s: cannot decode UTF-16: %s", lines->name,
                         strerror(errno));
    lines->is_utf16 = true;
    lines->raw = *text;
    *text = (struct buffer){0};
    decode_utf16(lines);
    return true;
}

static bool refill(struct lines *lines)
{
    drop_front(&lines->text, lines->next);
    lines->plain_until -= MIN(lines->plain_until, lines->next);
    lines->next = 0;
    if (lines->is_damaged)
        return lines_fail_at(lines, lines->number + 1, 1,
                             "the text is damaged: this line is not UTF-16");
    if (!read_bytes(lines, lines->is_utf16 ? &lines->raw : &lines->text))
        return false;
    if (lines->is_utf16)
        decode_utf16(lines);
    return true;
}

/* Returns the position of the first CR or LF from `from` on, or the end of the text. The search
 * for CR is remembered, so a file without any is scanned for them once, in large pieces. */
static size_t find_line_end(struct lines *lines, size_t from)
{
    const char *text = lines->text.data;
    size_t length = lines->text.length;
    if (lines->plain_until <= from) {
        const char *cr = memchr(text + from, '\r', length - from);
        lines->plain_until = cr ? (size_t)(cr - text) : length;
    }
    const char *lf = memchr(text + from, '\n', lines->plain_until - from);
    return lf ? (size_t)(lf - text) : lines->plain_until;
}

enum line_status lines_next(struct lines *lines, size_t longest, struct line *line)
{
    if (!lines->started && !read_byte_order_mark(lines))
        return LINE_FAILED;
    size_t length = 0;
    for (;;) {
        if (lines->after_cr && lines->next < lines->text.length) {
            lines->next += lines->text.data[lines->next] == '\n';
            lines->after_cr = false;
        }
        length = find_line_end(lines, lines->next + length) - lines->next;
        if (lines->next + length < lines->text.length || lines->at_end || length > longest)
            break;
        if (!refill(lines))
            return LINE_FAILED;
    }
    if (lines->next == lines->text.length)
        return LINE_END;
    *line = (struct line){lines->text.data + lines->next, length};
    lines->number++;
    lines->line_start = lines->next;
    lines->next += length;
    if (lines->next < lines->text.length)
        lines->after_cr = lines->text.data[lines->next++] == '\r';
    return length > longest ? LINE_TOO_LONG : LINE_READ;
}

/* A failure to read is left for the next line to report. */
bool lines_begin_with(struct lines *lines, const char *bytes)
{
    for (size_t i = 0; bytes[i]; i++)
        if ((lines->next + i == lines->text.length &&
             (lines->at_end || !read_bytes(lines, &lines->text) || lines->at_end)) ||
            lines->text.data[lines->next + i] != bytes[i])
            return false;
    return true;
}

size_t lines_take_bytes(struct lines *lines, void *into, size_t count)
{
    while (lines->text.length - lines->next < count && !lines->at_end && refill(lines))
        continue;
    count = MIN(count, lines->text.length - lines->next);
    memcpy(into, lines->text.data + lines->next, count);
    lines->next += count;
    return count;
}

void lines_put_back(struct lines *lines)
{
    lines->next = lines->line_start;
    lines->after_cr = false;
    lines->number--;
}

bool lines_pass_over(struct lines *lines)
{
    if (lines->last_passed + 1 != lines->number)
        lines->passed_bytes = 0;
    lines->last_passed = lines->number;
    lines->passed_bytes += lines->next - lines->line_start;
    return lines->passed_bytes <= (size_t)MOST_PASSED_MIB << 20 ||
           lines_fail(lines, 1, "too much text: over %d MiB of titles and blank lines in a row",
                      MOST_PASSED_MIB);
}

bool read_text(const char *path, size_t most, struct buffer *text, struct error *error)
{
    struct lines lines = lines_open(open(path, O_RDONLY | O_CLOEXEC), path);
    if (lines.fd < 0)
        return error_set(error, "%s: cannot open: %s", path, strerror(errno));
    for (struct line line; text->length <= most && lines_next(&lines, most, &line) < LINE_END;) {
        buffer_add(text, line.text, line.length);
        buffer_puts(text, "\n");
    }
    lines_close(&lines);
    close(lines.fd);
    if (text->length > most)
        return error_set(error, "%s: too long: the limit is %zu %s", path,
                         most >> (most >> 20 ? 20 : 10), most >> 20 ? "MiB" : "KiB");
    if (lines.error.text[0])
        return error_set(error, "%s", lines.error.text);
    return strlen(buffer_text(text)) == text->length ||
           error_set(error,
                     "%s: zero bytes: this is not text, or is UTF-16 without a byte-order mark",
                     path);
}

bool lines_would_wait(const struct lines *lines)
{
    size_t unread = lines->text.length - lines->next;
    if (unread == 1 && lines->after_cr && lines->text.data[lines->next] == '\n')
        unread = 0;
    struct pollfd input = {.fd = lines->fd, .events = POLLIN};
    return unread == 0 && !lines->at_end && poll(&input, 1, 0) == 0;
}
