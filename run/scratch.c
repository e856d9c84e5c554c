#include "run/scratch.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ALIGNMENT = 64, SMALLEST_ARENA = 1 << 18 };

static size_t size_in_arena(size_t bytes)
{
    return bytes / ALIGNMENT * ALIGNMENT + ALIGNMENT;
}

static void count_use(struct scratch *scratch, size_t bytes)
{
    scratch->used += bytes;
    if (scratch->used > scratch->peak)
        scratch->peak = scratch->used;
    if (scratch->used > scratch->most_needed)
        scratch->most_needed = scratch->used;
}

static void *add_block(struct scratch *scratch, size_t bytes)
{
    void *block = xalloc_large(bytes);
    APPEND(scratch->blocks, scratch->block_count, block);
    return block;
}

static void free_blocks(struct scratch *scratch)
{
    while (scratch->block_count > 0)
        free(scratch->blocks[--scratch->block_count]);
    scratch->used = scratch->left = 0;
}

static void extend_arena(struct scratch *scratch, size_t bytes)
{
    scratch->arena_size = scratch->left = bytes > SMALLEST_ARENA ? bytes : SMALLEST_ARENA;
    scratch->next = add_block(scratch, scratch->arena_size);
}

static void *arena_alloc(struct solver_scratch *api, size_t bytes)
{
    struct scratch *scratch = (struct scratch *)api;
    if (bytes > SIZE_MAX / 2)
        die("out of memory: a solver asked for %zu bytes", bytes);
    bytes = size_in_arena(bytes);
    /* After a solve that outgrew the arena, the next one starts with a block that holds it all. */
    if (scratch->block_count == 0 && scratch->peak == 0)
        extend_arena(scratch, bytes > scratch->most_needed ? bytes : scratch->most_needed);
    if (bytes > scratch->left)
        extend_arena(scratch, bytes);
    count_use(scratch, bytes);
    scratch->left -= bytes;
    scratch->next += bytes;
    return scratch->next - bytes;
}

static void arena_release(struct solver_scratch *api)
{
    struct scratch *scratch = (struct scratch *)api;
    if (scratch->block_count != 1) {
        free_blocks(scratch);
        return;
    }
    scratch->next = scratch->blocks[0];
    scratch->left = scratch->arena_size;
    scratch->used = 0;
}

static void *checked_alloc(struct solver_scratch *api, size_t bytes)
{
    struct scratch *scratch = (struct scratch *)api;
    if (bytes > scratch->limit || scratch->used > scratch->limit - bytes)
        _exit(EXIT_SCRATCH_LIMIT);
    count_use(scratch, size_in_arena(bytes));
    return memset(add_block(scratch, bytes), scratch->junk, bytes);
}

static void checked_release(struct solver_scratch *api)
{
    free_blocks((struct scratch *)api);
}

struct scratch scratch_create(enum scratch_kind kind)
{
    struct solver_scratch arena = {arena_alloc, arena_release};
    struct solver_scratch checked = {checked_alloc, checked_release};
    return (struct scratch){.api = kind == SCRATCH_ARENA ? arena : checked, .kind = kind};
}

void scratch_destroy(struct scratch *scratch)
{
    free_blocks(scratch);
    free((void *)scratch->blocks);
    scratch->blocks = NULL;
}

void scratch_warm(struct scratch *scratch)
{
    free_blocks(scratch);
    extend_arena(scratch, scratch->most_needed);
    memset(scratch->next, 0xA5, scratch->left);
}

bool vectors_are_off(void)
{
    const char *setting = getenv("MAZEBENCH_NO_SIMD");
    return setting && *setting && strcmp(setting, "0") != 0;
}

struct solver_problem problem_for(const struct maze *maze)
{
    return (struct solver_problem){
        .rows = maze->rows,
        .cols = maze->cols,
        .cost = maze->cost,
        .start = maze->start,
        .goal = maze->goal,
        .no_vectors = vectors_are_off(),
        .has_zero_costs = maze->problem->has_zero_costs,
    };
}

struct solver_result solve_with(const struct solver *solver, const struct solver_problem *problem,
                                struct scratch *scratch)
{
    /* The fill byte varies, since no single value reveals every uninitialised read. It depends on
     * the maze alone, so a saved finding replays. */
    static const uint8_t junk[] = {0xA5, 0x01, 0xFF};
    scratch->junk = junk[(problem->rows + problem->cols) % sizeof junk];
    scratch->limit = ((size_t)256 << 20) + (size_t)problem->rows * problem->cols * 512;
    scratch->api.release(&scratch->api);
    scratch->peak = 0;
    struct solver_result result = {0};
    solver->solve(problem, &scratch->api, &result);
    return result;
}

struct route route_of(const struct solver_result *result, const struct maze *maze)
{
    if (result->status != SOLVER_FOUND)
        return (struct route){.time = UNREACHABLE};
    return (struct route){result->time + solver_time_shift(maze), result->moves,
                          result->moves ? result->move_count : 0};
}
