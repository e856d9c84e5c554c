/* Geometry and memory helpers that the built-in solvers share. */
#ifndef SOLVERS_COMMON_GRID_H
#define SOLVERS_COMMON_GRID_H

#include "../solver.h"

#include <string.h>

/* The function is compiled anew in each caller, so what is constant there, such as the width of a
 * cost, is not tested at run time. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

static inline uint32_t gap(uint32_t a, uint32_t b)
{
    return a > b ? a - b : b - a;
}

/* What a move adds to the row and to the column, modulo 2^32. */
static inline uint32_t row_step(unsigned move)
{
    static const int8_t step[8] = {-1, 0, 1, 0, -1, 1, 1, -1};
    return (uint32_t)step[move];
}

static inline uint32_t col_step(unsigned move)
{
    static const int8_t step[8] = {0, -1, 0, 1, -1, -1, 1, 1};
    return (uint32_t)step[move];
}

/* A copy of the maze with walls all round needs no bounds checks. The wall after one row is also
 * the wall before the next. */
struct padded {
    uint32_t stride, size;
    uint32_t start, goal;
    uint32_t step[4]; /* what each move adds to an index, modulo 2^32 */
};

/* Near a power of two, a whole column or diagonal would compete for one cache set. */
static inline uint32_t spread_stride(uint32_t least)
{
    return least > 500 ? least + (80 - least) % 128 : least;
}

static inline struct padded padded_grid(const struct solver_problem *problem)
{
    uint32_t cols = problem->cols, stride = spread_stride(cols + 1);
    return (struct padded){
        .stride = stride,
        .size = (problem->rows + 2) * stride,
        .start = (problem->start / cols + 1) * stride + problem->start % cols,
        .goal = (problem->goal / cols + 1) * stride + problem->goal % cols,
        .step = {0 - stride, UINT32_MAX, stride, 1},
    };
}

static inline uint8_t *padded_costs(const struct padded *grid, const struct solver_problem *problem,
                                    struct solver_scratch *scratch)
{
    uint8_t *cost = scratch->alloc(scratch, grid->size), *line = cost + grid->stride;
    size_t cols = problem->cols;
    memset(cost, SOLVER_WALL, grid->stride);
    for (size_t row = 0; row < problem->rows; row++, line += grid->stride) {
        memcpy(line, problem->cost + row * cols, cols);
        memset(line + cols, SOLVER_WALL, grid->stride - cols);
    }
    memset(line, SOLVER_WALL, grid->stride);
    return cost;
}

static inline uint32_t cost_at(const struct solver_problem *problem, size_t cell)
{
    return problem->wide_cost ? problem->wide_cost[cell] : problem->cost[cell];
}

static inline bool ends_are_open(const struct solver_problem *problem)
{
    return cost_at(problem, problem->start) != SOLVER_WALL &&
           cost_at(problem, problem->goal) != SOLVER_WALL;
}

/* A ring of buckets this long holds every time that a search can have queued. */
static inline uint32_t power_of_two_above_costs(const struct solver_problem *problem)
{
    uint16_t all_bits = SOLVER_MAX_COST;
    if (problem->wide_cost)
        for (size_t cell = 0; cell < (size_t)problem->rows * problem->cols; cell++)
            all_bits |= problem->wide_cost[cell];
    return 1U << (32 - __builtin_clz(all_bits));
}

/* A move takes a second at least, and an optimal route enters no cell twice. */
static inline uint32_t most_moves(const struct solver_problem *problem, uint32_t time)
{
    uint32_t cells = problem->rows * problem->cols;
    return time < cells ? time : cells;
}

/* `start` is 0 except on terrain. */
static inline void give_moves(struct solver_result *result, uint32_t start, const uint8_t *first,
                              const uint8_t *end)
{
    result->start = start;
    result->moves = first;
    result->move_count = (uint32_t)(end - first);
}

/* A hint, which is harmless at any address. */
static inline void fetch(uintptr_t address)
{
    __builtin_prefetch((const void *)address); // NOLINT(performance-no-int-to-ptr)
}

/* Queues start small and double: a frontier is nearly always far smaller than the maze. As that
 * is rare, `cold` leaves the registers to the search. */
__attribute__((cold)) static inline void *doubled(struct solver_scratch *scratch, const void *block,
                                                  size_t bytes)
{
    return memcpy(scratch->alloc(scratch, 2 * bytes), block, bytes);
}

/* Doubles an array and its capacity, which counts items. */
#define GROW(scratch, array, capacity)                                                             \
    ((array) = doubled(scratch, array, (capacity) * sizeof *(array)), (capacity) *= 2)

/* A list is any struct with an array `at`, its `count` and its `capacity`. */
#define LIST_ADD(scratch, list, item)                                                              \
    ((list).count == (list).capacity ? GROW(scratch, (list).at, (list).capacity) : 0,              \
     (list).at[(list).count++] = (item))

ALWAYS_INLINE void *filled_block(struct solver_scratch *scratch, int byte, size_t bytes)
{
    return memset(scratch->alloc(scratch, bytes), byte, bytes);
}

#endif
