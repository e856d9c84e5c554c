#include "maze/describe/sample.h"

#include "core/lines.h"
#include "core/utf8.h"
#include "maze/read/syntax.h"

#include <stdlib.h>
#include <string.h>

/* A sign only at the front, and no leading zero: 0110 is a row of cells. */
static bool is_number(const char *word)
{
    enum { MOST_DIGITS = 19 };
    const char *digits = word + (*word == '-');
    size_t length = strspn(digits, "0123456789");
    return length > 0 && !digits[length] && (length == 1 || *digits != '0') &&
           (length < MOST_DIGITS || strcmp(digits, "1000000000000000000") == 0);
}

static struct sample_line split_line(char *text)
{
    struct sample_line line = {0};
    struct buffer symbols = {0};
    size_t numbers = 0;
    for (const char *at = text, *end = text + strlen(text); at < end;) {
        size_t from = (size_t)(at - text);
        if (is_gap(utf8_next(&at, end)))
            memset(text + from, ' ', (size_t)(at - text) - from);
    }
    for (const char *word; (word = strsep(&text, " \032"));) {
        line.words += *word != '\0';
        buffer_puts(&symbols, word);
        if (is_number(word))
            APPEND(line.number, numbers, strtoll(word, NULL, 10));
    }
    if (numbers < line.words) {
        free(line.number);
        line.number = NULL;
    }
    line.symbols = buffer_text(&symbols);
    return line;
}

static void drop_first_lines(struct sample *sample, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free(sample->line[i].symbols);
        free(sample->line[i].number);
    }
    sample->count -= count;
    if (count > 0)
        memmove(sample->line, sample->line + count, sample->count * sizeof *sample->line);
}

struct sample sample_of(const char *name, struct buffer text)
{
    struct sample sample = {.name = name, .text = text};
    char *copy = xstrdup(buffer_text(&sample.text)), *rest = copy;
    for (char *text_line; (text_line = strsep(&rest, "\n"));) {
        struct sample_line line = split_line(text_line);
        if (line.words > 0)
            APPEND(sample.line, sample.count, line);
        else
            free(line.symbols);
    }
    free(copy);
    /* Such as "Sample Input", copied along with it. */
    size_t titles = 0;
    while (titles < sample.count && (strcasestr(sample.line[titles].symbols, "input") ||
                                     strcasestr(sample.line[titles].symbols, "sample")))
        titles++;
    drop_first_lines(&sample, titles);
    return sample;
}

bool read_sample(const char *path, struct sample *sample, struct error *error)
{
    enum { MOST_BYTES = 4 << 20 };
    struct buffer text = {0};
    bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "<stdin>" : path;
    bool is_read = read_text(is_stdin ? "/dev/stdin" : path, MOST_BYTES, &text, error);
    if (is_read && text.length > MOST_BYTES)
        is_read = error_set(error, "%s: too long for a sample: the limit is 4 MiB", name);
    else if (is_read && strlen(buffer_text(&text)) != text.length)
        is_read = error_set(
            error, "%s: zero bytes: this is not text, or is UTF-16 without a byte-order mark",
            name);
    if (is_read)
        *sample = sample_of(name, text);
    else
        buffer_free(&text);
    return is_read;
}

void sample_free(struct sample *sample)
{
    drop_first_lines(sample, sample->count);
    free(sample->line);
    buffer_free(&sample->text);
}
