#include "mazebench.h"

#include "../common/choice.h"
#include "arena.h"

#include <errno.h>
#include <setjmp.h>
#include <stdlib.h>

extern const struct solver solver_auto;

enum { MOST_CELLS = 400000000, SMALLEST_BLOCK = 1 << 16 };

struct mazebench {
    struct solver_scratch scratch; /* first, so that a callback can find the rest */
    struct arena arena;
    jmp_buf no_memory; /* a solver is promised its memory, so a failure has to leave it */
};

static void *allocate_block(size_t bytes)
{
    return aligned_alloc(ARENA_ALIGNMENT, bytes);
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
                                      .arena = {allocate_block, .smallest_size = SMALLEST_BLOCK}};
    return context;
}

static int solve(struct mazebench *context, const struct solver_problem *problem,
                 struct solver_result *result)
{
    if (!is_valid(problem))
        return EINVAL;
    release_memory(&context->scratch);
    if (setjmp(context->no_memory)) {
        arena_free(&context->arena);
        return ENOMEM;
    }
    solver_auto.solve(problem, &context->scratch, result);
    return result->status ? 0 : EINVAL;
}

/* A program that was built against release 1.1.0 passes structs that end at has_zero_costs and at
 * path, with junk after them. So nothing beyond those fields is read or written. */
int mazebench_solve(struct mazebench *context, const struct solver_problem *problem,
                    struct solver_result *result)
{
    const size_t result_bytes = offsetof(struct solver_result, steps);
    struct solver_problem whole = {0};
    struct solver_result answer = {0};
    if (result)
        memset(result, 0, result_bytes);
    if (!context || !problem || !result)
        return EINVAL;
    memcpy(&whole, problem, offsetof(struct solver_problem, counts_steps));
    int status = solve(context, &whole, &answer);
    if (status == 0)
        memcpy(result, &answer, result_bytes);
    return status;
}

void mazebench_free(struct mazebench *context)
{
    if (context)
        arena_free(&context->arena);
    free(context);
}
