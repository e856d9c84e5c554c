#include "stress/findings/answers.h"

#include "core/text.h"
#include "core/utf8.h"
#include "judge/answer/tokens.h"

#include <inttypes.h>
#include <string.h>

enum { LINES_BEFORE = 2, LINES_AFTER = 2, WIDTH = 32, COLUMNS_BEFORE = 12 };

struct excerpt {
    char text[WIDTH + 8];
    bool exists;
};

/* The line so many after that of the word. A long line is shown from near the word. */
static struct excerpt excerpt_of(const struct buffer *text, struct word word, int offset)
{
    struct excerpt excerpt = {"", false};
    size_t start = 0;
    int64_t wanted = (int64_t)word.line + offset;
    for (int64_t line = 1; line < wanted && start < text->length; start++)
        line += text->data[start] == '\n';
    size_t end = start;
    while (end < text->length && text->data[end] != '\n' && text->data[end] != '\r')
        end++;
    excerpt.exists = wanted >= 1 && start < text->length;
    if (!excerpt.exists) {
        snprintf(excerpt.text, sizeof excerpt.text, "%s", offset == 0 ? "(nothing more)" : "");
        return excerpt;
    }
    size_t from = offset == 0 && word.at > start + WIDTH - COLUMNS_BEFORE && word.at < end
                      ? word.at - COLUMNS_BEFORE
                      : start;
    char shown[WIDTH + 1];
    utf8_printable(shown, sizeof shown, text->data + from, end - from);
    snprintf(excerpt.text, sizeof excerpt.text, "%s%s%s", from > start ? "..." : "", shown,
             end - from > WIDTH ? "..." : "");
    return excerpt;
}

static void add_pair(struct buffer *out, const char *label, const char *left, const char *right,
                     size_t width)
{
    buffer_printf(out, "%9s  ", label);
    add_padded(out, left, *right ? width + 3 : 0);
    buffer_printf(out, "%s\n", right);
}

void add_both_answers(struct buffer *out, const struct buffer *output, const struct buffer *answer,
                      const char *answer_title)
{
    static const char output_title[] = "its output";
    struct word said, due;
    if (!find_difference(output, answer, &said, &due))
        return;
    size_t width = strlen(output_title);
    for (int offset = -LINES_BEFORE; offset <= LINES_AFTER; offset++) {
        size_t own = display_width(excerpt_of(output, said, offset).text);
        width = own > width ? own : width;
    }
    buffer_puts(out, "\n");
    add_pair(out, "line", output_title, answer_title, width);
    for (int offset = -LINES_BEFORE; offset <= LINES_AFTER; offset++) {
        struct excerpt left = excerpt_of(output, said, offset),
                       right = excerpt_of(answer, due, offset);
        char label[32] = "";
        if (offset == 0 || left.exists)
            snprintf(label, sizeof label, "%s%" PRId64, offset == 0 ? "! " : "",
                     (int64_t)said.line + offset);
        if (offset == 0 || left.exists || right.exists)
            add_pair(out, label, left.text, right.text, width);
    }
    buffer_puts(out, "  ! marks the first difference.\n");
}
