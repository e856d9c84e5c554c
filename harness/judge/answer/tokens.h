/* Compares an output with the right one word by word, as most judges do. White space is free. */
#ifndef JUDGE_ANSWER_TOKENS_H
#define JUDGE_ANSWER_TOKENS_H

#include "core/buffer.h"
#include "judge/fault.h"

/* A word of a text. It has no length at the text's end. */
struct word {
    size_t at, length;
    uint64_t line; /* from 1 */
};

struct word next_word(const struct buffer *text, struct word word);
/* Returns false if there is none. Otherwise the words are the first that differ. */
bool find_difference(const struct buffer *output, const struct buffer *answer, struct word *said,
                     struct word *due);

/* Returns true for a pass, and otherwise sets the fault. */
bool judge_tokens(const struct buffer *output, const struct buffer *answer, struct fault *fault);

#endif
