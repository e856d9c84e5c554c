/* A first solver: Dijkstra's algorithm on a binary heap. It has one bug, and is slower than it need
 * be: docs/your-solver.md fixes both. */
#include "solver.h"

#define NONE UINT32_MAX

struct heap {
    uint64_t *entry; /* a time in the upper half, and a cell in the lower */
    size_t count;
};

static void push(struct heap *heap, uint64_t entry)
{
    size_t at = heap->count++;
    for (; at > 0 && heap->entry[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap->entry[at] = heap->entry[(at - 1) / 2];
    heap->entry[at] = entry;
}

static uint64_t pop(struct heap *heap)
{
    uint64_t least = heap->entry[0], last = heap->entry[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; at = child, child = 2 * at + 1) {
        child += child + 1 < heap->count && heap->entry[child + 1] < heap->entry[child];
        if (last <= heap->entry[child])
            break;
        heap->entry[at] = heap->entry[child];
    }
    heap->entry[at] = last;
    return least;
}

static uint32_t neighbour(const struct solver_problem *maze, uint32_t cell, unsigned move)
{
    uint32_t row = cell / maze->cols + (move == SOLVER_DOWN) - (move == SOLVER_UP);
    uint32_t col = cell % maze->cols + (move == SOLVER_RIGHT) - (move == SOLVER_LEFT);
    return row < maze->rows && col < maze->cols ? row * maze->cols + col : NONE;
}

static void solve(const struct solver_problem *maze, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    size_t cells = (size_t)maze->rows * maze->cols;
    uint32_t *time = scratch->alloc(scratch, cells * sizeof *time);
    uint8_t *back = scratch->alloc(scratch, cells);
    struct heap heap = {scratch->alloc(scratch, cells * sizeof *heap.entry), 0};
    for (size_t cell = 0; cell < cells; cell++)
        time[cell] = NONE;
    if (maze->cost[maze->start] != SOLVER_WALL) {
        time[maze->start] = maze->cost[maze->start] - 1U;
        push(&heap, (uint64_t)time[maze->start] << 32 | maze->start);
    }

    while (heap.count > 0) {
        uint32_t cell = (uint32_t)pop(&heap);
        for (unsigned move = 0; move < 4; move++) {
            uint32_t next = neighbour(maze, cell, move);
            if (next == NONE || maze->cost[next] == SOLVER_WALL || time[next] != NONE)
                continue;
            time[next] = time[cell] + maze->cost[next];
            back[next] = (uint8_t)(move ^ 2);
            push(&heap, (uint64_t)time[next] << 32 | next);
        }
    }

    result->status = time[maze->goal] == NONE ? SOLVER_UNREACHABLE : SOLVER_FOUND;
    if (result->status == SOLVER_UNREACHABLE)
        return;
    size_t longest = maze->rows + maze->cols;
    uint8_t *end = (uint8_t *)scratch->alloc(scratch, longest) + longest, *moves = end;
    for (uint32_t cell = maze->goal; cell != maze->start; cell = neighbour(maze, cell, back[cell]))
        *--moves = back[cell] ^ 2;
    result->time = time[maze->goal];
    result->moves = moves;
    result->move_count = (uint32_t)(end - moves);
}

const struct solver solver_search = {
    .name = "search",
    .summary = "Dijkstra on a binary heap",
    .solve = solve,
};
