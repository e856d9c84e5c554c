#include "bench/report/blocks.h"

/* In columns. A name keeps both ends, or less of them and the part that tells it apart. */
enum { WIDEST = 26, HEAD = 11, TAIL = 14, SHORT_END = 5, MIDDLE = 14, BEFORE_DIFFERENCE = 5 };

static bool is_inside_character(const char *at)
{
    return (*at & 0xC0) == 0x80;
}

static size_t width_between(const char *from, const char *to)
{
    AUTO char *part = xformat("%.*s", (int)(to - from), from);
    return display_width(part);
}

static void add_head(struct buffer *out, const char *text, size_t columns)
{
    const char *end = text + strnlen(text, 4 * columns);
    while (end > text && (is_inside_character(end) || width_between(text, end) > columns))
        end--;
    buffer_add(out, text, (size_t)(end - text));
}

/* Where the last `columns` before byte `length` start. */
static const char *tail_of(const char *text, size_t length, size_t columns)
{
    const char *end = text + length, *start = length > 4 * columns ? end - 4 * columns : text;
    while (start < end && (is_inside_character(start) || width_between(start, end) > columns))
        start++;
    return start;
}

/* Keeps the part around byte `difference` too, unless that is 0. */
static char *shortened(const char *name, size_t difference)
{
    if (display_width(name) <= WIDEST)
        return xstrdup(name);
    struct buffer text = {0};
    add_head(&text, name, difference ? SHORT_END : HEAD);
    buffer_puts(&text, "…");
    if (difference) {
        add_head(&text, tail_of(name, difference, BEFORE_DIFFERENCE), MIDDLE);
        buffer_puts(&text, "…");
    }
    buffer_puts(&text, tail_of(name, strlen(name), difference ? SHORT_END : TAIL));
    return buffer_text(&text);
}

static bool has_twin(struct names names, size_t own)
{
    return SUM_OF(name, names.name, names.count, strcmp(*name, names.name[own]) == 0) > 1;
}

static size_t longest_shared_start(struct names names, size_t own)
{
    size_t longest = 0;
    for (size_t i = 0; i < names.count; i++) {
        size_t length = 0;
        while (i != own && names.name[i][length] &&
               names.name[i][length] == names.name[own][length])
            length++;
        longest = MAX(length, longest);
    }
    return longest;
}

/* Frees `full`. Numbers are the last resort. */
static struct names distinct_short_names(struct names full)
{
    AUTO_NAMES ends = {0}, middles = {0};
    struct names distinct = {0};
    for (size_t i = 0; i < full.count; i++)
        names_add(&ends, shortened(full.name[i], 0));
    for (size_t i = 0; i < full.count; i++)
        names_add(&middles,
                  shortened(full.name[i], has_twin(ends, i) ? longest_shared_start(full, i) : 0));
    for (size_t i = 0; i < full.count; i++)
        names_add(&distinct, has_twin(middles, i) ? xformat("%s #%zu", middles.name[i], i + 1)
                                                  : xstrdup(middles.name[i]));
    names_free(&full);
    return distinct;
}

struct names short_competitor_names(const struct results *results)
{
    struct names full = {0};
    for (size_t i = 0; i < results->competitor_count; i++)
        names_add(&full, printable_copy(results->competitor[i].name));
    struct names names = distinct_short_names(full);
    for (size_t i = 0; i < names.count; i++) {
        AUTO char *name = names.name[i];
        names.name[i] =
            xformat("%s%s", name, results->competitor[i].is_inexact ? " (inexact)" : "");
    }
    return names;
}

struct names short_family_names(struct points points)
{
    struct names full = {0};
    FOR_EACH (at, points.point, points.count) {
        char *name = printable_copy(at->family);
        /* The chart of route lengths says so in its heading. */
        if (has_ends(at, SCENARIO_ENDS) && ends_with(name, BY_LENGTH))
            name[strlen(name) - strlen(BY_LENGTH)] = '\0';
        names_add(&full, name);
    }
    return distinct_short_names(full);
}
