/* A growing binary min-heap of entries, for searches that queue few things.
 *
 * Keys are compared by their difference, so they may wrap round as long as no two in the heap are
 * 2^63 apart. */
#ifndef SOLVERS_FAST_ENTRY_HEAP_H
#define SOLVERS_FAST_ENTRY_HEAP_H

#include "../common/grid.h"

struct heap_entry {
    uint64_t key;
    union {
        void *pointer;
        uint64_t number;
    };
};

struct entry_heap {
    struct heap_entry *entry; /* counted from 1 */
    size_t count, capacity;
};

static inline bool is_before(uint64_t a, uint64_t b)
{
    return (a - b) >> 63;
}

static inline struct entry_heap entry_heap_create(struct solver_scratch *scratch)
{
    enum { FIRST_CAPACITY = 64 };
    return (struct entry_heap){scratch->alloc(scratch, FIRST_CAPACITY * sizeof(struct heap_entry)),
                               0, FIRST_CAPACITY};
}

static inline void entry_climb(struct heap_entry *all, size_t hole, struct heap_entry entry)
{
    for (; hole > 1 && is_before(entry.key, all[hole / 2].key); hole /= 2)
        all[hole] = all[hole / 2];
    all[hole] = entry;
}

static inline void entry_heap_push(struct entry_heap *heap, struct solver_scratch *scratch,
                                   struct heap_entry entry)
{
    if (++heap->count == heap->capacity)
        GROW(scratch, heap->entry, heap->capacity);
    entry_climb(heap->entry, heap->count, entry);
}

/* As in min_heap.h, the hole sinks to the bottom before the last entry climbs. */
static inline struct heap_entry entry_heap_pop(struct entry_heap *heap)
{
    struct heap_entry *all = heap->entry, least = all[1], last = all[heap->count];
    size_t count = --heap->count, hole = 1;
    for (size_t child = 2; child <= count; child = 2 * hole) {
        child += is_before(all[child + 1].key, all[child].key);
        all[hole] = all[child];
        hole = child;
    }
    entry_climb(all, hole, last);
    return least;
}

#endif
