/* Scratch memory that is handed out in pieces and taken back all at once, for the library and for
 * the harness. After a solve that needed several blocks, the next gets one that holds as much. */
#ifndef ARENA_H
#define ARENA_H

#include <stdlib.h>

enum { ARENA_ALIGNMENT = 64 };

/* The memory that is handed out follows it. */
struct arena_block {
    _Alignas(ARENA_ALIGNMENT) struct arena_block *earlier;
    size_t size, used;
};

struct arena {
    void *(*allocate)(size_t bytes); /* aligned memory that `free` takes back, or NULL */
    size_t smallest_size, next_size;
    struct arena_block *block; /* the latest */
};

static inline size_t size_in_arena(size_t bytes)
{
    return bytes / ARENA_ALIGNMENT * ARENA_ALIGNMENT + ARENA_ALIGNMENT;
}

/* Returns NULL if `allocate` does. */
static inline void *arena_take(struct arena *arena, size_t bytes)
{
    struct arena_block *block = arena->block;
    bytes = size_in_arena(bytes);
    if (!block || bytes > block->size - block->used) {
        size_t size = bytes > arena->next_size ? bytes : arena->next_size;
        size = size > arena->smallest_size ? size : arena->smallest_size;
        arena->next_size = 0;
        if (!(block = arena->allocate(sizeof *block + size)))
            return NULL;
        *block = (struct arena_block){.earlier = arena->block, .size = size};
        arena->block = block;
    }
    block->used += bytes;
    return (char *)(block + 1) + block->used - bytes;
}

/* Returns how much was in use. */
static inline size_t arena_free(struct arena *arena)
{
    size_t used = 0;
    for (struct arena_block *block = NULL; (block = arena->block); free(block)) {
        arena->block = block->earlier;
        used += block->used;
    }
    return used;
}

static inline void arena_reset(struct arena *arena)
{
    if (arena->block && arena->block->earlier)
        arena->next_size = arena_free(arena);
    else if (arena->block)
        arena->block->used = 0;
}

#endif
