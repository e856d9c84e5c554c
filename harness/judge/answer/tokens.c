#include "judge/answer/tokens.h"
#include "core/utf8.h"

static bool is_space_byte(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

struct word next_word(const struct buffer *text, struct word word)
{
    for (word.at += word.length; word.at < text->length && is_space_byte(text->data[word.at]);
         word.at++)
        word.line += text->data[word.at] == '\n';
    for (word.length = 0;
         word.at + word.length < text->length && !is_space_byte(text->data[word.at + word.length]);)
        word.length++;
    return word;
}

bool find_difference(const struct buffer *output, const struct buffer *answer, struct word *said,
                     struct word *due)
{
    const struct word first = {0, 0, 1};
    for (*said = *due = first;;) {
        *said = next_word(output, *said);
        *due = next_word(answer, *due);
        if (said->length != due->length || said->length == 0)
            return said->length != due->length;
        if (memcmp(output->data + said->at, answer->data + due->at, said->length) != 0)
            return true;
    }
}

/* A long word is shown from a little before `from`. */
static char *quote_word(const struct buffer *text, struct word word, size_t from)
{
    enum { SHOWN = 48, BEFORE = 16 };
    char shown[SHOWN + 1];
    if (word.length == 0)
        return xstrdup("the end of the output");
    size_t skipped = from > SHOWN - BEFORE ? from - BEFORE : 0;
    utf8_printable(shown, sizeof shown, text->data + word.at + skipped, word.length - skipped);
    return xformat("\"%s%s%s\"", skipped ? "..." : "", shown,
                   word.length - skipped > SHOWN ? "..." : "");
}

bool judge_tokens(const struct buffer *output, const struct buffer *answer, struct fault *fault)
{
    struct word said, due;
    if (!find_difference(output, answer, &said, &due))
        return true;
    size_t same = 0;
    while (same < said.length && same < due.length &&
           output->data[said.at + same] == answer->data[due.at + same])
        same++;
    fault->is_cut_short = said.length == 0;
    AUTO char *found = quote_word(output, said, same), *expected = quote_word(answer, due, same);
    bool has_both = said.length > 0 && due.length > 0;
    return fault_set(fault, has_both ? VERDICT_WRONG_ANSWER : VERDICT_BAD_FORMAT,
                     has_both ? "other answer" : "format",
                     "line %" PRIu64 ": found %s, expected %s", said.line, found, expected);
}
