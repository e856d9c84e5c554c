/* A growing binary min-heap of 64-bit keys, for heap and astar.
 *
 * Times never fall during a search, so keys may wrap round past 2^64. They are stored less a base,
 * which moves on by 2^63 when the least of them has come that far. */
#ifndef SOLVERS_COMMON_MIN_HEAP_H
#define SOLVERS_COMMON_MIN_HEAP_H

#include "grid.h"

struct min_heap {
    uint64_t *key; /* counted from 1, so the children of i are 2i and 2i + 1 */
    size_t count, capacity;
    uint64_t base;
    uint64_t sift_steps; /* moves of a key by one level; compiled away if a search never reads it */
};

static inline struct min_heap min_heap_create(struct solver_scratch *scratch)
{
    enum { FIRST_CAPACITY = 64 };
    uint64_t *key = scratch->alloc(scratch, FIRST_CAPACITY * sizeof *key);
    key[0] = 0; /* stops every climb without a test for the root */
    return (struct min_heap){.key = key, .capacity = FIRST_CAPACITY};
}

static inline void min_heap_climb(struct min_heap *heap, size_t hole, uint64_t key)
{
    uint64_t *keys = heap->key;
    for (; keys[hole / 2] > key; hole /= 2, heap->sift_steps++)
        keys[hole] = keys[hole / 2];
    keys[hole] = key;
}

static inline void min_heap_push(struct min_heap *heap, struct solver_scratch *scratch,
                                 uint64_t key)
{
    if (++heap->count == heap->capacity)
        GROW(scratch, heap->key, heap->capacity);
    min_heap_climb(heap, heap->count, key - heap->base);
}

static inline void min_heap_move_base(struct min_heap *heap)
{
    const uint64_t half = (uint64_t)1 << 63;
    for (size_t i = 1; i <= heap->count; i++)
        heap->key[i] -= half;
    heap->base += half;
}

/* The last key nearly always belongs near the bottom, so the hole sinks all the way without
 * comparing against it, which leaves no branch to mispredict, and the key then climbs. */
static inline uint64_t min_heap_pop(struct min_heap *heap)
{
    if (__builtin_expect(heap->key[1] > INT64_MAX, 0))
        min_heap_move_base(heap);
    uint64_t *key = heap->key, least = key[1] + heap->base, last = key[heap->count];
    size_t count = --heap->count, hole = 1;
    for (size_t child = 2; child <= count; child = 2 * hole) {
        child += key[child + 1] < key[child];
        key[hole] = key[child];
        hole = child;
    }
    heap->sift_steps += (unsigned)(63 - __builtin_clzll(hole)); /* the levels that it sank */
    min_heap_climb(heap, hole, last);
    return least;
}

#endif
