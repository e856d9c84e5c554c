#include "run/run.h"

static void count_use(struct scratch *scratch, size_t bytes)
{
    scratch->used += bytes;
    scratch->peak = MAX(scratch->peak, scratch->used);
    scratch->most_needed = MAX(scratch->most_needed, scratch->used);
}

static void release(struct solver_scratch *api)
{
    struct scratch *scratch = (struct scratch *)api;
    arena_reset(&scratch->arena);
    while (scratch->block_count > 0)
        free(scratch->blocks[--scratch->block_count].data);
    scratch->used = 0;
}

static void *arena_alloc(struct solver_scratch *api, size_t bytes)
{
    struct scratch *scratch = (struct scratch *)api;
    if (bytes > SIZE_MAX / 2)
        die("out of memory: a solver asked for %zu bytes", bytes);
    /* A solve starts with a block that holds what any before it needed. */
    if (!scratch->arena.block)
        scratch->arena.next_size = scratch->peak == 0 ? scratch->most_needed : 0;
    count_use(scratch, size_in_arena(bytes));
    return arena_take(&scratch->arena, bytes);
}

static void *checked_alloc(struct solver_scratch *api, size_t bytes)
{
    struct scratch *scratch = (struct scratch *)api;
    if (bytes > scratch->limit || scratch->used > scratch->limit - bytes)
        _exit(EXIT_SCRATCH_LIMIT);
    count_use(scratch, size_in_arena(bytes));
    struct buffer block = {xalloc_large(bytes), bytes, 0};
    APPEND(scratch->blocks, scratch->block_count, block);
    return memset(block.data, scratch->junk, bytes);
}

struct scratch scratch_create(enum scratch_kind kind)
{
    return (struct scratch){.api = {kind == SCRATCH_ARENA ? arena_alloc : checked_alloc, release},
                            .arena = {xalloc_large, .smallest_size = 1 << 18}};
}

void scratch_destroy(struct scratch *scratch)
{
    release(&scratch->api);
    arena_free(&scratch->arena);
    FREE_ALL(scratch->blocks, scratch->field);
    *scratch = (struct scratch){.api = scratch->api, .arena = scratch->arena};
}

void scratch_warm(struct scratch *scratch)
{
    arena_free(&scratch->arena);
    void *memory = arena_take(&scratch->arena, scratch->most_needed);
    memset(memory, 0xA5, scratch->arena.block->size);
    release(&scratch->api);
}

void scratch_reserve_field(struct scratch *scratch, size_t cells)
{
    if (cells <= scratch->field_cells)
        return;
    free(scratch->field);
    scratch->field =
        memset(xalloc_large(cells * sizeof *scratch->field), 0xA5, cells * sizeof *scratch->field);
    scratch->field_cells = cells;
}

bool avx512_is_off(void)
{
    const char *setting = getenv("MAZEBENCH_NO_SIMD");
    return setting && *setting && strcmp(setting, "0") != 0;
}

bool vectors_are_off(void)
{
    const char *setting = getenv("MAZEBENCH_NO_SIMD");
    return setting && avx512_is_off() && strcmp(setting, "avx512") != 0;
}

struct solver_problem problem_for(const struct maze *maze, struct buffer *room)
{
    static uint64_t not_yet_supplied;
    const void *costs = costs_of(maze, room).data;
    bool is_wide = needs_of(maze) & SOLVER_WIDE_COSTS, has_several_starts = start_count(maze) > 1;
    return (struct solver_problem){
        .rows = maze->grid.rows,
        .cols = maze->grid.cols,
        .cost = is_wide ? NULL : costs,
        .start = maze->query.start,
        .goal = maze->query.goal,
        .no_vectors = vectors_are_off(),
        .has_zero_costs = maze->problem->has_zero_costs,
        .no_avx512 = avx512_is_off(),
        .wide_cost = is_wide ? costs : NULL,
        .straight = maze->query.rules.straight,
        .diagonal = maze->query.rules.diagonal,
        .cuts_corners = maze->query.rules.cuts_corners,
        .starts = has_several_starts ? maze->query.starts : NULL,
        .start_count = has_several_starts ? start_count(maze) : 0,
        .field = maze->query.rules.wants_field ? &not_yet_supplied : NULL,
    };
}

void scratch_begin(struct scratch *scratch, const struct solver_problem *problem)
{
    /* The fill byte varies, since no single value reveals every uninitialised read. It depends on
     * the maze alone, so a saved finding replays. */
    static const uint8_t junk[] = {0xA5, 0x01, 0xFF};
    scratch->junk = junk[(problem->rows + problem->cols) % sizeof junk];
    scratch->limit = ((size_t)256 << 20) + (size_t)problem->rows * problem->cols * 512;
    scratch->api.release(&scratch->api);
    scratch->peak = 0;
}

struct solver_result solve_with(const struct solver *solver, const struct solver_problem *problem,
                                struct scratch *scratch)
{
    struct solver_result result = {0};
    struct solver_problem with_field;
    scratch_begin(scratch, problem);
    if (problem->field) {
        size_t cells = (size_t)problem->rows * problem->cols;
        scratch_reserve_field(scratch, cells);
        if (scratch->api.alloc == checked_alloc)
            memset(scratch->field, 0xA5, cells * sizeof *scratch->field);
        with_field = *problem;
        with_field.field = scratch->field;
        problem = &with_field;
    }
    solver->solve(problem, &scratch->api, &result);
    return result;
}

struct route route_of(const struct solver_result *result, const uint64_t *field,
                      const struct maze *maze)
{
    uint64_t shift = solver_time_shift(maze);
    struct route route = {.time = UNREACHABLE};
    if (maze->query.rules.wants_field) {
        route = (struct route){.field = field, .field_shift = shift};
        route.time = time_in_field(route, maze->query.goal);
    } else if (result->status == SOLVER_FOUND) {
        route.time = needs_of(maze) ? result->long_time + shift : (uint32_t)(result->time + shift);
        route.moves = result->moves;
        route.move_count = result->moves ? result->move_count : 0;
        route.which_start = which_start_or_first(maze, result->start);
    }
    return route;
}
