/* XXH3 hashes, as sixteen hex digits that `xxhsum -H3` agrees with. */
#ifndef CORE_HASH_H
#define CORE_HASH_H

#include "core/text.h"

#include <xxhash.h>

static inline struct words hash_words(uint64_t hash)
{
    return words_of("%016" PRIx64, hash);
}

static inline struct words hash_of(const struct buffer *text)
{
    return hash_words(XXH3_64bits(text->data, text->length));
}

enum { HASH_DIGITS = 16 };

/* Whether the text ends in `before` bytes, the hash of all that precedes those, and `after` more.
 */
static inline bool holds_its_hash(const struct buffer *text, size_t before, size_t after)
{
    struct buffer hashed = {text->data, text->length - before - HASH_DIGITS - after, 0};
    return hashed.length > 0 && hashed.length < text->length &&
           memcmp(text->data + hashed.length + before, hash_of(&hashed).text, HASH_DIGITS) == 0;
}

static inline XXH3_state_t *hash_start(void)
{
    XXH3_state_t *state = XXH3_createState();
    if (!state || XXH3_64bits_reset(state) != XXH_OK)
        die("out of memory: could not start a hash");
    return state;
}

#endif
