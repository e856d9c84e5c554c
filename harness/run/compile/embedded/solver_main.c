/* Calls the solver that SOLVER names on each maze of its input, in every way that mazebench does,
 * so that sanitizers can watch. It builds as C and as C++. A maze comes as a `struct header`,
 * its starts and its costs. */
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
    const void *prepared = SOLVER.prepare(&problem, &scratch);
    prepared_blocks = block_count;
    return prepared;
}

struct header {
    uint32_t rows, cols, goal, start_count, cost_bytes, straight, diagonal, cuts_corners,
        wants_field,
        prepares; /* a descriptor from an earlier solver.h has no `prepare` to look at */
};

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

static struct solver_problem problem_with(struct header header, const uint32_t *starts,
                                          const void *cost)
{
    size_t cells = (size_t)header.rows * header.cols;
    struct solver_problem problem;
    memset(&problem, 0, sizeof problem);
    problem.rows = header.rows;
    problem.cols = header.cols;
    problem.cost = header.cost_bytes == 2 ? NULL : (const uint8_t *)cost;
    problem.wide_cost = header.cost_bytes == 2 ? (const uint16_t *)cost : NULL;
    problem.start = starts[0];
    problem.starts = header.start_count > 1 ? starts : NULL;
    problem.start_count = header.start_count > 1 ? header.start_count : 0;
    problem.goal = header.goal;
    problem.has_zero_costs = header.cost_bytes == 1 && memchr(cost, SOLVER_ZERO, cells) != NULL;
    problem.straight = (uint16_t)header.straight;
    problem.diagonal = (uint16_t)header.diagonal;
    problem.cuts_corners = header.cuts_corners != 0;
    problem.field = header.wants_field ? (uint64_t *)exact_block(cells * sizeof(uint64_t)) : NULL;
    return problem;
}

int main(void)
{
    static const int junks[] = {0xA5, 0x01, 0xFF};
    for (struct header header; fread(&header, sizeof header, 1, stdin) == 1;) {
        uint32_t *starts = (uint32_t *)read_block(header.start_count * sizeof *starts);
        void *cost = read_block((size_t)header.rows * header.cols * header.cost_bytes);
        struct solver_problem problem = problem_with(header, starts, cost);
        junk = junks[(problem.rows + problem.cols) % 3];
        problem.prepared = header.prepares ? prepare(problem) : NULL;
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
