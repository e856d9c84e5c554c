#include "core/buffer.h"

#include "core/utf8.h"

char *buffer_room(struct buffer *buffer, size_t bytes)
{
    if (!buffer->data || buffer->capacity - buffer->length <= bytes) {
        buffer->capacity = buffer->length + buffer->length / 2 + bytes + 64;
        buffer->data = (char *)xrealloc(buffer->data, buffer->capacity, 1);
    }
    return buffer->data + buffer->length;
}

void buffer_add(struct buffer *buffer, const void *data, size_t length)
{
    if (length > 0)
        memcpy(buffer_room(buffer, length), data, length);
    buffer->length += length;
}

void buffer_puts(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_repeat(struct buffer *buffer, char byte, size_t count)
{
    memset(buffer_room(buffer, count), byte, count);
    buffer->length += count;
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list args, again;
    va_start(args, format);
    va_copy(again, args);
    int length = vsnprintf(NULL, 0, format, args);
    if (length > 0) {
        vsnprintf(buffer_room(buffer, (size_t)length), (size_t)length + 1, format, again);
        buffer->length += (size_t)length;
    }
    va_end(again);
    va_end(args);
}

char *buffer_text(struct buffer *buffer)
{
    *buffer_room(buffer, 0) = '\0';
    return buffer->data;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){0};
}

bool same_text(const struct buffer *text, const struct buffer *other)
{
    return text->length == other->length &&
           (text->length == 0 || memcmp(text->data, other->data, text->length) == 0);
}

bool text_begins(const struct buffer *text, const char *start)
{
    return text->length >= strlen(start) && memcmp(text->data, start, strlen(start)) == 0;
}

struct words words_of(const char *format, ...)
{
    struct words words;
    FORMAT_INTO(words.text, format);
    return words;
}

struct words printable_words(const char *text, size_t length)
{
    struct words words;
    utf8_printable(words.text, sizeof words.text, text, length);
    return words;
}
