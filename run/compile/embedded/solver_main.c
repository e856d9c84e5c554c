/* Calls the solver that SOLVER names on each maze of its input, in every way that mazebench does,
 * so that sanitizers can watch. It builds as C and as C++. A maze comes as four 32-bit numbers
 * (rows, columns, start and goal) and then its costs. */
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
static size_t block_count;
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
    while (block_count > 0)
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

int main(void)
{
    static const int junks[] = {0xA5, 0x01, 0xFF};
    for (uint32_t header[4]; fread(header, sizeof header, 1, stdin) == 1;) {
        size_t cells = (size_t)header[0] * header[1];
        uint8_t *cost = (uint8_t *)malloc(cells);
        if (!cost || fread(cost, cells, 1, stdin) != 1)
            abort();
        struct solver_problem problem;
        memset(&problem, 0, sizeof problem);
        problem.rows = header[0];
        problem.cols = header[1];
        problem.cost = cost;
        problem.start = header[2];
        problem.goal = header[3];
        problem.has_zero_costs = memchr(cost, SOLVER_ZERO, cells) != NULL;
        junk = junks[(problem.rows + problem.cols) % 3];
        for (int way = 0; way < (SOLVER.flags & SOLVER_VECTORS ? 4 : 2); way++) {
            problem.time_only = way % 2 == 1;
            problem.no_vectors = way >= 2;
            solve(&problem);
        }
        free(cost);
    }
    return 0;
}
