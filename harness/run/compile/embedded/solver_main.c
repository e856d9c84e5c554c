/* Calls the solver that SOLVER names on each maze of its input, in every way that mazebench does,
 * so that sanitizers can watch. It builds as C and as C++. A maze comes as its
 * `struct solver_problem`, whose pointers only say what is there, and then its starts and costs. */
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#endif

#include "solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#undef main
#ifndef SOLVER
#define SOLVER solver_mine
#endif

extern const struct solver SOLVER;

static void **blocks;
static size_t block_count, prepared_blocks; /* those of the preparation come first */
static int junk;

/* Each block is exactly as large as was asked, so that a step past it is reported. */
static void *allocate(struct solver_scratch *self, size_t bytes)
{
    (void)self;
    void **more = (void **)realloc((void *)blocks, (block_count + 1) * sizeof *blocks);
    if (!more || posix_memalign(&more[block_count], 64, bytes) != 0)
        abort();
    blocks = more;
    return memset(blocks[block_count++], junk, bytes);
}

static void release(struct solver_scratch *self)
{
    (void)self;
    while (block_count > prepared_blocks)
        free(blocks[--block_count]);
}

static void solve(const struct solver_problem *problem)
{
    struct solver_scratch scratch = {allocate, release};
    struct solver_result result;
    memset(&result, 0, sizeof result);
    SOLVER.solve(problem, &scratch, &result);
    /* The route is read, since it may lie in memory that has been given back. */
    bool has_route = result.status == SOLVER_FOUND && !problem->time_only && result.moves;
    for (uint32_t i = 0; has_route && i < result.move_count; i++)
        (void)((const volatile uint8_t *)result.moves)[i];
    release(&scratch);
}

static const void *prepare(struct solver_problem problem)
{
    struct solver_scratch scratch = {allocate, release};
    problem.start = problem.goal = problem.start_count = 0;
    problem.starts = NULL;
    problem.field = NULL;
    problem.prepared = NULL;
    const void *prepared = SOLVER.prepare(&problem, &scratch);
    prepared_blocks = block_count;
    return prepared;
}

static void *exact_block(size_t bytes)
{
    void *block = malloc(bytes);
    if (!block)
        abort();
    return block;
}

static void *read_block(size_t bytes)
{
    void *block = exact_block(bytes);
    if (fread(block, bytes, 1, stdin) != 1)
        abort();
    return block;
}

int main(void)
{
    static const int junks[] = {0xA5, 0x01, 0xFF};
    for (struct solver_problem problem; fread(&problem, sizeof problem, 1, stdin) == 1;) {
        size_t cells = (size_t)problem.rows * problem.cols;
        void *starts = problem.starts ? read_block(problem.start_count * sizeof(uint32_t)) : NULL;
        void *cost = read_block(problem.wide_cost ? 2 * cells : cells);
        problem.starts = (const uint32_t *)starts;
        problem.cost = problem.cost ? (const uint8_t *)cost : NULL;
        problem.wide_cost = problem.wide_cost ? (const uint16_t *)cost : NULL;
        problem.field = problem.field ? (uint64_t *)exact_block(cells * sizeof(uint64_t)) : NULL;
        junk = junks[(problem.rows + problem.cols) % 3];
        /* A descriptor from an earlier solver.h has no `prepare` to look at. */
        problem.prepared = problem.prepared ? prepare(problem) : NULL;
        for (int way = 0; way < (SOLVER.flags & SOLVER_VECTORS ? 4 : 2); way++) {
            problem.time_only = problem.no_avx512 = way % 2 == 1;
            problem.no_vectors = way >= 2;
            solve(&problem);
        }
        prepared_blocks = 0;
        release(NULL);
        free(problem.field);
        free(cost);
        free(starts);
    }
    return 0;
}
