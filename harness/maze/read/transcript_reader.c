#include "maze/read/transcript_reader.h"
#include "core/utf8.h"

enum { MOST_IDLE_BYTES = 16 << 20, BYTES_A_STEP = 64 };

void transcript_open(struct transcript *transcript, int fd)
{
    memset(transcript, 0, offsetof(struct transcript, pending));
    transcript->fd = fd;
    struct stat status;
    transcript->is_file = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
}

static bool read_more(struct transcript *transcript)
{
    ssize_t got = 0;
    do
        got = read(transcript->fd, transcript->pending + transcript->filled,
                   sizeof transcript->pending - transcript->filled);
    while (got < 0 && errno == EINTR);
    if (got < 0)
        transcript->read_error = errno;
    if (got <= 0)
        return false;
    transcript->filled += (size_t)got;
    transcript->bytes_read += (size_t)got;
    return true;
}

static bool has_pending(struct transcript *transcript)
{
    if (transcript->next < transcript->filled)
        return true;
    if (transcript->is_endless)
        return false;
    transcript->next = transcript->filled = 0;
    return read_more(transcript);
}

void transcript_skip_byte_order_mark(struct transcript *transcript)
{
    while (transcript->filled < strlen(UTF8_MARK) && read_more(transcript))
        continue;
    struct buffer start = {transcript->pending, transcript->filled, 0};
    transcript->next = text_begins(&start, UTF8_MARK) ? strlen(UTF8_MARK) : 0;
}

static uint64_t bytes_taken(const struct transcript *transcript)
{
    return transcript->bytes_read - (transcript->filled - transcript->next);
}

/* Returns the place at which to give up on blanks or junk that start here. A file is sure to end,
 * so only a pipe or a device is given up on. */
static uint64_t last_byte_to_wait_for(const struct transcript *transcript)
{
    return bytes_taken(transcript) + (transcript->is_file ? INT64_MAX : MOST_IDLE_BYTES);
}

static bool gives_up(struct transcript *transcript, uint64_t last_byte)
{
    if (bytes_taken(transcript) > last_byte) {
        transcript->is_endless = true;
        transcript->next = transcript->filled;
    }
    return transcript->is_endless;
}

static size_t without_trailing_blanks(const char *text, size_t length)
{
    while (length > 0 &&
           (text[length - 1] == ' ' || text[length - 1] == '\t' || text[length - 1] == '\r'))
        length--;
    return length;
}

/* Returns false for a line too long to be right. It stops there, since it may never end. */
static bool read_line(struct transcript *transcript)
{
    uint64_t last_byte = last_byte_to_wait_for(transcript);
    struct buffer *whole = transcript->whole;
    for (bool ended = false; !ended && has_pending(transcript);) {
        const char *from = transcript->pending + transcript->next;
        size_t left = transcript->filled - transcript->next;
        const char *newline = (const char *)memchr(from, '\n', left);
        size_t length = newline ? (size_t)(newline - from) : left;
        size_t room = TRANSCRIPT_LINE - transcript->length, kept = MIN(length, room);
        memcpy(transcript->line + transcript->length, from, kept);
        transcript->length += kept;
        ended = newline != NULL;
        transcript->next += length + ended;
        if (whole)
            buffer_add(whole, from, length);
        if (whole ? whole->length > transcript->most_steps
                  : without_trailing_blanks(from + kept, length - kept) > 0)
            return false;
        if (!ended && !whole && gives_up(transcript, last_byte))
            return false;
    }
    transcript->length = without_trailing_blanks(transcript->line, transcript->length);
    if (whole)
        whole->length = without_trailing_blanks(whole->data, whole->length);
    return true;
}

static inline bool skip(const char **at, const char *text)
{
    size_t i = 0;
    for (; text[i]; i++)
        if ((*at)[i] != text[i])
            return false;
    *at += i;
    return true;
}

/* One that is too large to hold is read as the largest that is not. */
static inline bool scan_integer(const char **at, int64_t *number)
{
    bool is_negative = skip(at, "-");
    const char *first = *at;
    for (*number = 0; **at >= '0' && **at <= '9'; ++*at) {
        int digit = **at - '0';
        bool overflows = *at - first >= 18 && *number > (INT64_MAX - digit) / 10;
        *number = overflows ? INT64_MAX : *number * 10 + digit;
    }
    *number = is_negative ? -*number : *number;
    return *at > first && (*first != '0' || (*at == first + 1 && !is_negative));
}

bool transcript_scan_number(const char **at, int64_t *number)
{
    return scan_integer(at, number);
}

static inline bool scan_place(const char **at, struct place *place)
{
    int64_t row = 0, col = 0;
    bool scanned = skip(at, "(") && scan_integer(at, &row) && skip(at, ",") &&
                   scan_integer(at, &col) && skip(at, ")");
    *place = (struct place){(uint32_t)row, (uint32_t)col};
    return scanned && row >= INT32_MIN && row <= INT32_MAX && col >= INT32_MIN && col <= INT32_MAX;
}

static enum said_kind scan_line(const char **at, struct said *said)
{
    if (skip(at, "FINISH"))
        return SAID_FINISH;
    if (skip(at, "God please help our poor hero."))
        return SAID_UNREACHABLE;
    if (skip(at, "It takes ")) {
        const char *rest = " seconds to reach the target position, let me show you the way.";
        return scan_integer(at, &said->number) && skip(at, rest) ? SAID_TIME : SAID_OTHER;
    }
    if (!scan_integer(at, &said->number) || !skip(at, "s:"))
        return SAID_OTHER;
    if (skip(at, "FIGHT AT "))
        return scan_place(at, &said->to) ? SAID_FIGHT : SAID_OTHER;
    bool is_move = scan_place(at, &said->from) && skip(at, "->") && scan_place(at, &said->to);
    return is_move ? SAID_MOVE : SAID_OTHER;
}

struct said transcript_next(struct transcript *transcript)
{
    struct said said = {.kind = SAID_NOTHING};
    transcript->line_number++;
    transcript->length = 0;
    transcript->line[0] = '\0';
    if (!has_pending(transcript))
        return said;
    said.is_cut = !read_line(transcript);
    transcript->line[transcript->length] = '\0';
    const char *at = transcript->line;
    said.kind = transcript->length == 0 ? SAID_BLANK : scan_line(&at, &said);
    if (said.is_cut || at != transcript->line + transcript->length)
        said.kind = SAID_OTHER;
    return said;
}

struct said transcript_next_filled(struct transcript *transcript)
{
    uint64_t last_byte = last_byte_to_wait_for(transcript);
    struct said said = transcript_next(transcript);
    while (said.kind == SAID_BLANK && !gives_up(transcript, last_byte))
        said = transcript_next(transcript);
    return said;
}

void transcript_skip_answer(struct transcript *transcript)
{
    uint64_t last_byte = last_byte_to_wait_for(transcript), steps = 0;
    while (strcmp(transcript->line, "FINISH") != 0 && !gives_up(transcript, last_byte)) {
        enum said_kind kind = transcript_next(transcript).kind;
        if (kind == SAID_NOTHING)
            return;
        /* The answer to a large maze is long without being endless. */
        if ((kind == SAID_MOVE || kind == SAID_FIGHT) && steps++ < transcript->most_steps)
            last_byte += BYTES_A_STEP;
    }
}
