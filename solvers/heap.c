/* Dijkstra's algorithm on a binary heap.
 *
 * The heap holds the cells that have been reached but not expanded, and gives out the earliest.
 * The work is O(cells log frontier), whatever the costs.
 *
 * A cell costs the same from every side, so the first way into it is the best: it is queued once,
 * and the heap needs no decrease-key. The `field` records the time of that arrival, and the route
 * is read from those times, back from the goal. */
#include "common/best_first.h"
#include "common/field.h"
#include "common/min_heap.h"

/* With the time above the cell, one integer comparison orders two entries, and ties leave in memory
 * order. */
static uint64_t key_of(uint32_t time, size_t cell)
{
    return (uint64_t)time << 32 | cell;
}

/* Makes a move from a cell whose time is `now`, and queues the neighbour if it is newly reached. */
static inline void relax(const struct field *field, struct min_heap *heap,
                         struct solver_scratch *scratch, uint32_t cell, uint32_t now, int move)
{
    size_t next = field_neighbour(field, cell, move);
    if (!field_is_unreached(field, next))
        return;
    uint32_t arrival = field_enter(field, next, move, now);
    min_heap_push(heap, scratch, key_of(arrival, next));
}

static void dijkstra(const struct solver_problem *problem, struct solver_scratch *scratch,
                     struct solver_result *result)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    const struct field field = field_from_start(problem, scratch);
    struct min_heap heap = min_heap_create(scratch);
    uint64_t expanded = 0;

    min_heap_push(&heap, scratch, key_of(field.time[field.grid.start], field.grid.start));
    while (heap.count > 0 && field_is_unreached(&field, field.grid.goal)) {
        uint64_t key = min_heap_pop(&heap);
        uint32_t now = (uint32_t)(key >> 32), cell = (uint32_t)key;
        expanded++;
        relax(&field, &heap, scratch, cell, now, SOLVER_UP);
        relax(&field, &heap, scratch, cell, now, SOLVER_LEFT);
        relax(&field, &heap, scratch, cell, now, SOLVER_DOWN);
        relax(&field, &heap, scratch, cell, now, SOLVER_RIGHT);
    }
    result->expanded = expanded;
    result->queued = expanded + heap.count;
    result->steps = heap.sift_steps; /* one for each level that a key moved up or down */
    result->step_name = "sift steps";
    field_answer(&field, problem, scratch, result);
}

/* A diagonal move costs more than a straight one, so a later way into a cell may be better. The
 * general form of the search, which astar shares, then queues the cell again and skips the stale
 * entry. It also takes several starts, and can give the time of every cell. */
static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (problem->diagonal || problem->starts || problem->field)
        solve_best_first(problem, scratch, result, BY_TIME);
    else
        dijkstra(problem, scratch, result);
}

const struct solver solver_heap = {
    .name = "heap",
    .summary = "Dijkstra on a binary heap",
    .flags = SOLVER_CANONICAL | SOLVER_ZERO_COSTS | SOLVER_ALL_TERRAIN,
    .solve = solve,
};
