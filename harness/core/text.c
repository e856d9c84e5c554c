#include "core/core.h"

#include <wchar.h>

char *printable_copy(const char *text)
{
    size_t length = strlen(text), room = 4 * length + 1;
    char *copy = xmalloc(room);
    utf8_printable(copy, room, text, length);
    return copy;
}

void add_printable(struct buffer *out, const char *text)
{
    AUTO char *safe = printable_copy(text);
    buffer_puts(out, safe);
}

void add_text_line(struct buffer *out, const char *format, ...)
{
    AUTO char *text = FORMATTED(format);
    add_printable(out, text);
    buffer_puts(out, "\n");
}

size_t display_width(const char *text)
{
    locale_t before = uselocale(utf8_locale());
    AUTO char *safe = printable_copy(text);
    size_t width = 0;
    for (const char *at = safe, *end = safe + strlen(safe); at < end;) {
        int columns = wcwidth((wchar_t)utf8_next(&at, end));
        width += columns < 0 ? 1 : (size_t)columns;
    }
    uselocale(before);
    return width;
}

void add_padded(struct buffer *out, const char *text, size_t width)
{
    size_t used = display_width(text);
    add_printable(out, text);
    buffer_repeat(out, ' ', used < width ? width - used : 0);
}

bool is_utf8(const char *text)
{
    for (const char *end = text + strlen(text); text < end;)
        if (utf8_next(&text, end) == UTF8_INVALID)
            return false;
    return true;
}

/* Inside single quotes. Bytes that JSON or a terminal cannot carry are left to the shell's printf,
 * except for a newline, which it would drop. */
static void add_quoted_character(struct buffer *out, const char *from, const char *to,
                                 uint32_t code)
{
    if (code == '\'') {
        buffer_puts(out, "'\\''");
    } else if (utf8_is_printable(code) || code == '\n') {
        buffer_add(out, from, (size_t)(to - from));
    } else {
        buffer_puts(out, "'\"$(printf '");
        for (; from < to; from++)
            buffer_printf(out, "\\%03o", (unsigned char)*from);
        buffer_puts(out, "')\"'");
    }
}

void add_shell_word(struct buffer *out, const char *text)
{
    if (*text != '\0' && *text != '=' &&
        !ANY_OF(at, text, strlen(text),
                !isalnum((unsigned char)*at) && !strchr("_-+./,:=%@", *at))) {
        buffer_puts(out, text);
        return;
    }
    buffer_puts(out, "'");
    for (const char *end = text + strlen(text); text < end;) {
        const char *from = text;
        uint32_t code = utf8_next(&text, end);
        add_quoted_character(out, from, text, code);
    }
    buffer_puts(out, "'");
}

/* Adds printable text, with each byte that is in `special` written by the format `escape`. */
static void add_escaped(struct buffer *out, const char *text, const char *special,
                        const char *escape)
{
    AUTO char *safe = printable_copy(text);
    for (const char *at = safe; *at; at++)
        buffer_printf(out, strchr(special, *at) ? escape : "%c", *at);
}

void add_html(struct buffer *out, const char *text)
{
    static const char special[] = "<>&\"'";
    static const char *const formats[] = {"&lt;", "&gt;", "&amp;", "&#34;", "&#39;", "%c"};
    AUTO char *safe = printable_copy(text);
    for (const char *at = safe; *at; at++)
        buffer_printf(out, formats[strchrnul(special, *at) - special], *at);
}

void add_markdown(struct buffer *out, const char *text)
{
    add_escaped(out, text, "\\`*_[]<>|&$~#", "\\%c");
}

void add_csv_field(struct buffer *out, const char *text)
{
    bool is_formula = *text && strchr("=+-@", *text);
    const char *quote = is_formula || strpbrk(text, "\",; ") ? "\"" : "";
    buffer_printf(out, "%s%s", quote, is_formula ? "'" : "");
    add_escaped(out, text, "\"", "\"%c");
    buffer_puts(out, quote);
}

void add_gnuplot_string(struct buffer *out, const char *text)
{
    AUTO char *safe = printable_copy(text);
    buffer_puts(out, "\"");
    for (const unsigned char *at = (unsigned char *)safe; *at; at++) {
        /* Digits are escaped too: gnuplot would read one as part of the escape before it. */
        if (isalpha(*at) || *at == ' ')
            buffer_add(out, at, 1);
        else
            buffer_printf(out, "\\%03o", *at);
        /* gnuplot's SVG lets "&#x" through as markup, and both formats read "\U+" as an escape. A
         * zero-width space parts them without changing how they look. */
        if (strncmp((const char *)at, "&#x", 3) == 0 || strncmp((const char *)at, "\\U+", 3) == 0)
            buffer_puts(out, "\\342\\200\\213");
    }
    buffer_puts(out, "\"");
}

struct words count_words(uint64_t count)
{
    struct words groups = {""};
    for (; count >= 1000; count /= 1000)
        groups = words_of(",%03" PRIu64 "%s", count % 1000, groups.text);
    return words_of("%" PRIu64 "%s", count, groups.text);
}

struct words plural_words(uint64_t count, const char *noun)
{
    return words_of("%s %s%s", count_words(count).text, noun, count == 1 ? "" : "s");
}

struct words figure_words(double value)
{
    return words_of("%.*f", value >= 99.95 ? 0 : value >= 9.995 ? 1 : 2, value);
}

struct words time_words(double seconds)
{
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    double value = seconds * 1e9;
    size_t unit = 0;
    for (; unit + 1 < COUNT_OF(units) && value >= 999.5; unit++)
        value /= 1000;
    return words_of("%s %s", figure_words(value).text, units[unit]);
}

struct words size_words(double bytes)
{
    static const char *const units[] = {"B", "KiB", "MiB", "GiB"};
    size_t unit = 0;
    for (; unit + 1 < COUNT_OF(units) && bytes >= 1024; unit++)
        bytes /= 1024;
    return words_of("%s %s", (unit ? figure_words(bytes) : count_words((uint64_t)bytes)).text,
                    units[unit]);
}

enum { LONGEST_NAME = 40 };

/* Edit distance, in which a swap of two neighbours is one edit and case is free. */
static size_t edit_distance(const char *a, const char *b)
{
    size_t rows = strnlen(a, LONGEST_NAME), cols = strnlen(b, LONGEST_NAME);
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= cols; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0)
                continue;
            bool differ = tolower((unsigned char)a[i - 1]) != tolower((unsigned char)b[j - 1]);
            cost[i][j] = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = MIN(cost[i][j], cost[i - 1][j - 1] + differ);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][cols];
}

const char *nearest_name(const char *typed, const char *const *names, size_t count)
{
    const char *best = NULL;
    size_t length = strlen(typed), best_distance = length / 3 + 2;
    for (size_t i = 0; i < count; i++) {
        size_t distance = edit_distance(typed, names[i]);
        if (length >= 3 && (strstr(names[i], typed) || strstr(typed, names[i])))
            distance = MIN(distance, 2);
        if (distance < best_distance) {
            best = names[i];
            best_distance = distance;
        }
    }
    return best;
}

size_t index_among(const char *text, const char *const *names, size_t count)
{
    size_t i = 0;
    while (i < count && (!text || strcmp(text, names[i]) != 0))
        i++;
    return i;
}

size_t choice_among(const char *kind, const char *typed, const char *const *names, size_t count,
                    const char *hint)
{
    size_t index = index_among(typed, names, count);
    if (index < count)
        return index;
    const char *nearest = nearest_name(typed, names, count);
    if (nearest)
        die("unknown %s '%s'; did you mean '%s'? (%s)", kind, typed, nearest, hint);
    die("unknown %s '%s' (%s)", kind, typed, hint);
}

bool text_has(const struct buffer *text, const char *part)
{
    return text->length > 0 && memmem(text->data, text->length, part, strlen(part));
}

bool ends_with(const char *text, const char *suffix)
{
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcmp(text + length - tail, suffix) == 0;
}

const char *find_any(const char *text, const char *const *phrases, size_t count)
{
    const char *found = NULL;
    for (size_t i = 0; i < count && !found; i++)
        found = strstr(text, phrases[i]);
    return found;
}
