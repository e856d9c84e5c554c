/* Putting a user's text into other languages so that it stays text, and wording numbers. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "core/buffer.h"

/* For a terminal, or anywhere that needs valid UTF-8 on one line. */
void add_printable(struct buffer *out, const char *text);
char *printable_copy(const char *text);
/* Formats one line, makes it printable, and ends it. */
PRINTF_LIKE(2) void add_text_line(struct buffer *out, const char *format, ...);
/* The same, padded with spaces to `width` columns. */
void add_padded(struct buffer *out, const char *text, size_t width);
size_t display_width(const char *text);

bool is_utf8(const char *text);

/* The word is valid UTF-8, whatever the text. */
void add_shell_word(struct buffer *out, const char *text);
void add_html(struct buffer *out, const char *text);
void add_markdown(struct buffer *out, const char *text);
/* One field. A leading =, +, - or @ gets an apostrophe first, so that no spreadsheet runs it. */
void add_csv_field(struct buffer *out, const char *text);
/* A string literal in which everything but letters is an octal escape. */
void add_gnuplot_string(struct buffer *out, const char *text);

struct words count_words(uint64_t count);                    /* 1,234,567 */
struct words plural_words(uint64_t count, const char *noun); /* 1 maze, 2 mazes */
struct words time_words(double seconds);                     /* 12.3 ms */
struct words size_words(double bytes);                       /* 4.50 MiB */
struct words figure_words(double value);                     /* three significant digits */

/* Returns the name closest to a mistyped one, or NULL if none is close. */
const char *nearest_name(const char *typed, const char *const *names, size_t count);
/* Returns `count` if the text is NULL or none of the names. */
size_t index_among(const char *text, const char *const *names, size_t count);
/* The same, but dies with "unknown KIND 'typed'", the nearest name, and `hint`. */
size_t choice_among(const char *kind, const char *typed, const char *const *names, size_t count,
                    const char *hint);

bool text_has(const struct buffer *text, const char *part);
/* Where the first of the phrases that it holds stands, or NULL. */
const char *find_any(const char *text, const char *const *phrases, size_t count);
bool ends_with(const char *text, const char *suffix);

#endif
