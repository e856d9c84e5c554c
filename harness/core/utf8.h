/* Decoding UTF-8 that may be broken, and showing any bytes safely. */
#ifndef CORE_UTF8_H
#define CORE_UTF8_H

#include "core/base.h"

#include <locale.h>

enum { UTF8_INVALID = 0x110000 };

#define UTF8_MARK "\xEF\xBB\xBF"

/* The text is UTF-8 whatever the user's locale, so the C library is asked in this one. */
locale_t utf8_locale(void);

/* Decodes the character at *text, which is before `end`, and moves past it. A byte that starts
 * no valid character is passed alone and gives UTF8_INVALID. */
uint32_t utf8_next(const char **text, const char *end);

bool utf8_is_printable(uint32_t code);

/* Copies text to `out`, cut to fit, with control characters and invalid bytes written as \xNN.
 * Four bytes of room for each byte of text, and one more, are always enough. */
void utf8_printable(char *out, size_t room, const char *text, size_t length);

#endif
