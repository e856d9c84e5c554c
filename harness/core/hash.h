/* XXH3 hashes, as sixteen hex digits that `xxhsum -H3` agrees with. */
#ifndef CORE_HASH_H
#define CORE_HASH_H

#include "core/text.h"

#include <xxhash.h>

static inline struct words hash_words(uint64_t hash)
{
    struct words words;
    snprintf(words.text, sizeof words.text, "%016" PRIx64, hash);
    return words;
}

static inline struct words hash_of(const struct buffer *text)
{
    return hash_words(XXH3_64bits(text->data, text->length));
}

static inline XXH3_state_t *hash_start(void)
{
    XXH3_state_t *state = XXH3_createState();
    if (!state || XXH3_64bits_reset(state) != XXH_OK)
        die("out of memory: could not start a hash");
    return state;
}

#endif
