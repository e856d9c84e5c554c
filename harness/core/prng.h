/* SplitMix64 (Steele, Lea and Flood). Users' seeds depend on every bit of this file. */
#ifndef CORE_PRNG_H
#define CORE_PRNG_H

#include "core/base.h"

struct prng {
    uint64_t state;
};

static inline uint64_t prng_next(struct prng *prng)
{
    uint64_t bits = prng->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* Returns stream `index` of a seed. Any stream can be made without those before it. */
static inline struct prng prng_stream(uint64_t seed, uint64_t index)
{
    struct prng prng = {seed};
    prng.state = prng_next(&prng) ^ index;
    prng.state = prng_next(&prng);
    return prng;
}

/* From 0 to bound - 1. The bias is under bound / 2^32. */
static inline uint32_t prng_below(struct prng *prng, uint32_t bound)
{
    return (uint32_t)((prng_next(prng) >> 32) * bound >> 32);
}

static inline uint32_t prng_between(struct prng *prng, uint32_t low, uint32_t high)
{
    return low + prng_below(prng, high - low + 1);
}

static inline bool prng_one_in(struct prng *prng, uint32_t chances)
{
    return prng_below(prng, chances) == 0;
}

#endif
