/* Growing text. A zeroed struct is an empty buffer. */
#ifndef CORE_BUFFER_H
#define CORE_BUFFER_H

#include "core/fail.h"

struct buffer {
    char *data;
    size_t length, capacity;
};

/* Returns room for `bytes` more after the text, without counting them in. */
char *buffer_room(struct buffer *buffer, size_t bytes);
void buffer_add(struct buffer *buffer, const void *data, size_t length);
void buffer_puts(struct buffer *buffer, const char *text);
void buffer_repeat(struct buffer *buffer, char byte, size_t count);
PRINTF_LIKE(2) void buffer_printf(struct buffer *buffer, const char *format, ...);

/* Returns the text as a C string, which the buffer still owns. */
char *buffer_text(struct buffer *buffer);
void buffer_free(struct buffer *buffer);
#define AUTO_BUFFER __attribute__((cleanup(buffer_free))) struct buffer

bool same_text(const struct buffer *text, const struct buffer *other);
bool text_begins(const struct buffer *text, const char *start);

/* Small strings by value, for use as printf arguments: count_words(n).text. */
struct words {
    char text[48];
};
PRINTF_LIKE(1) struct words words_of(const char *format, ...);
/* Any bytes, made safe to show and cut to fit. */
struct words printable_words(const char *text, size_t length);

#endif
