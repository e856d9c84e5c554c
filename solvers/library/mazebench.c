#include "mazebench.h"

#include "../common/choice.h"

#include <errno.h>
#include <setjmp.h>
#include <stdlib.h>

extern const struct solver solver_auto;

enum { MOST_CELLS = 400000000, ALIGNMENT = 64, SMALLEST_BLOCK = 1 << 16 };

/* The memory that is handed out follows it. */
struct block {
    _Alignas(ALIGNMENT) struct block *earlier;
    size_t size, used;
};

struct mazebench {
    struct solver_scratch scratch; /* first, so that a callback can find the rest */
    struct block *block;           /* the latest */
    size_t next_size;
    jmp_buf no_memory; /* a solver is promised its memory, so a failure has to leave it */
};

static void *take_memory(struct solver_scratch *scratch, size_t bytes)
{
    struct mazebench *context = (struct mazebench *)scratch;
    struct block *block = context->block;
    bytes += ALIGNMENT - bytes % ALIGNMENT;
    if (!block || bytes > block->size - block->used) {
        size_t size = bytes > context->next_size ? bytes : context->next_size;
        block = aligned_alloc(ALIGNMENT, sizeof *block + size);
        context->next_size = SMALLEST_BLOCK;
        if (!block)
            longjmp(context->no_memory, 1);
        *block = (struct block){.earlier = context->block, .size = size};
        context->block = block;
    }
    block->used += bytes;
    return (char *)(block + 1) + block->used - bytes;
}

/* Returns how much of them was used. */
static size_t free_blocks(struct mazebench *context)
{
    size_t used = 0;
    while (context->block) {
        struct block *block = context->block;
        context->block = block->earlier;
        used += block->used;
        free(block);
    }
    return used;
}

/* After a solve that needed several blocks, the next gets one that holds as much. */
static void release_memory(struct solver_scratch *scratch)
{
    struct mazebench *context = (struct mazebench *)scratch;
    if (context->block && context->block->earlier)
        context->next_size = free_blocks(context);
    else if (context->block)
        context->block->used = 0;
}

static bool has_valid_costs(const struct solver_problem *problem)
{
    uint8_t zero = problem->has_zero_costs ? SOLVER_ZERO : SOLVER_WALL, is_bad = 0;
    for (size_t cell = 0, cells = (size_t)problem->rows * problem->cols; cell < cells; cell++)
        is_bad |= (problem->cost[cell] > SOLVER_MAX_COST) & (problem->cost[cell] != zero);
    return !is_bad;
}

/* tiles checks the costs that it loads. The others read every cell, and trust it. */
static bool is_valid(const struct solver_problem *problem)
{
    uint64_t cells = (uint64_t)problem->rows * problem->cols;
    return problem->cost && cells <= MOST_CELLS && problem->start < cells &&
           problem->goal < cells &&
           (choose_solver(problem) == CHOICE_TILES || has_valid_costs(problem));
}

struct mazebench *mazebench_new(void)
{
    struct mazebench *context = malloc(sizeof *context);
    if (context)
        *context = (struct mazebench){.scratch = {take_memory, release_memory},
                                      .next_size = SMALLEST_BLOCK};
    return context;
}

int mazebench_solve(struct mazebench *context, const struct solver_problem *problem,
                    struct solver_result *result)
{
    if (result)
        *result = (struct solver_result){0};
    if (!context || !problem || !result || !is_valid(problem))
        return EINVAL;
    release_memory(&context->scratch);
    if (setjmp(context->no_memory)) {
        free_blocks(context);
        *result = (struct solver_result){0};
        return ENOMEM;
    }
    solver_auto.solve(problem, &context->scratch, result);
    if (!result->status)
        *result = (struct solver_result){0};
    return result->status ? 0 : EINVAL;
}

void mazebench_free(struct mazebench *context)
{
    if (context)
        free_blocks(context);
    free(context);
}
