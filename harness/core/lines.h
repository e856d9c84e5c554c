/* Turns a stream of bytes into lines of UTF-8: LF, CRLF or CR, and UTF-16 with its byte-order
 * mark. Memory is bounded by the longest line that the caller allows. */
#ifndef CORE_LINES_H
#define CORE_LINES_H

#include "core/buffer.h"

#include <iconv.h>

struct lines {
    const char *name;
    int fd;
    uint64_t number;    /* of the line last returned */
    struct buffer text; /* decoded, and unread from `next` on */
    size_t next, line_start;
    size_t plain_until;   /* no CR lies between `next` and here */
    struct buffer raw;    /* UTF-16 that is still to be decoded */
    uint64_t last_passed; /* the latest line that was passed over */
    size_t passed_bytes;  /* in the unbroken run of such lines that ends there */
    iconv_t decoder;
    bool started, is_utf16, is_damaged, at_end, after_cr;
    struct error error; /* after a call has failed */
};

struct line {
    const char *text; /* valid until the next call */
    size_t length;
};

enum line_status { LINE_READ, LINE_TOO_LONG, LINE_END, LINE_FAILED };

/* Does not take over the descriptor. */
struct lines lines_open(int fd, const char *name);
void lines_close(struct lines *lines);

/* Only LINE_FAILED sets the error. After LINE_TOO_LONG, `line` holds the line's beginning. */
enum line_status lines_next(struct lines *lines, size_t longest, struct line *line);
/* Makes the next call return the same line again. */
void lines_put_back(struct lines *lines);
/* Says that the line last returned held nothing of use. Fails after 16 MiB of such lines in a row,
 * since they may never end. */
bool lines_pass_over(struct lines *lines);
/* For input that may not be text. The first looks at its opening bytes, before any line is read.
 * The second takes bytes as they are, and returns how many there were. */
bool lines_begin_with(struct lines *lines, const char *bytes);
size_t lines_take_bytes(struct lines *lines, void *into, size_t count);
/* Whether the next call would have to wait for a person or another process. */
bool lines_would_wait(const struct lines *lines);

static inline bool begins_as_utf16(const struct buffer *text)
{
    return text_begins(text, "\xFF\xFE") || text_begins(text, "\xFE\xFF");
}

/* Adds a file's lines as UTF-8, each ended by LF. It fails past `most` bytes, and at a zero byte.
 */
bool read_text(const char *path, size_t most, struct buffer *text, struct error *error);

/* Sets the error to "NAME:LINE:COLUMN: cause" and returns false. */
PRINTF_LIKE(4)
bool lines_fail_at(struct lines *lines, uint64_t line, size_t column, const char *format, ...);
/* The same for the line last returned. */
#define lines_fail(lines, ...) lines_fail_at(lines, (lines)->number, __VA_ARGS__)

#endif
