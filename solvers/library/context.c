#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* for madvise */
#endif

#include "context.h"

#include <sys/mman.h>

enum { SMALLEST_BLOCK = 1 << 16, HUGE_PAGE = 1 << 21 };

/* In small pages, the first use of a large block can take as long as the search itself. */
static void *allocate_block(size_t bytes)
{
    void *block = NULL;
    if (posix_memalign(&block, bytes < HUGE_PAGE ? ARENA_ALIGNMENT : HUGE_PAGE, bytes) != 0)
        return NULL;
    if (bytes >= HUGE_PAGE)
        madvise(block, bytes, MADV_HUGEPAGE);
    return block;
}

static void *take_memory(struct solver_scratch *scratch, size_t bytes)
{
    struct mazebench *context = (struct mazebench *)scratch;
    void *memory = arena_take(&context->arena, bytes);
    if (!memory)
        longjmp(context->no_memory, 1);
    return memory;
}

static void release_memory(struct solver_scratch *scratch)
{
    arena_reset(&((struct mazebench *)scratch)->arena);
}

struct mazebench *mazebench_new(void)
{
    struct mazebench *context = malloc(sizeof *context);
    if (context)
        *context = (struct mazebench){.scratch = {take_memory, release_memory},
                                      .arena = {allocate_block, .smallest_size = SMALLEST_BLOCK}};
    return context;
}

int with_scratch(struct mazebench *context, void (*work)(struct mazebench *context, void *job),
                 void *job)
{
    release_memory(&context->scratch);
    if (setjmp(context->no_memory)) {
        arena_free(&context->arena);
        return ENOMEM;
    }
    work(context, job);
    return 0;
}

void mazebench_free(struct mazebench *context)
{
    if (!context)
        return;
    arena_free(&context->arena);
    free(context->starts);
    free(context);
}
