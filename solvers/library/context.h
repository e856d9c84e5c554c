/* What the library keeps between calls. */
#ifndef CONTEXT_H
#define CONTEXT_H

#include "arena.h"
#include "mazebench.h"

#include <errno.h>
#include <setjmp.h>

enum { MOST_CELLS = 400000000 };

struct mazebench {
    struct solver_scratch scratch; /* first, so that a callback can find the rest */
    struct arena arena;
    jmp_buf no_memory; /* a solver is promised its memory, so a failure has to leave it */
    uint32_t *starts;  /* apart from the scratch, which a solver may release */
    size_t start_room;
    struct mazebench_route route;
    struct mazebench_trail trail;
};

/* A struct from a later release's header is longer. That is harmless while its new fields are 0. */
static inline bool is_of_known_size(const void *given, size_t size, size_t known_size)
{
    for (size_t byte = known_size; byte < size; byte++)
        if (((const char *)given)[byte] != 0)
            return false;
    return size >= known_size;
}

/* Calls `work` with the scratch empty. Returns 0, or ENOMEM if that ran out. */
__attribute__((visibility("hidden"))) int
with_scratch(struct mazebench *context, void (*work)(struct mazebench *context, void *job),
             void *job);

#endif
