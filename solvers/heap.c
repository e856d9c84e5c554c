/* Dijkstra's algorithm on a binary heap.
 *
 * A key holds the time above the cell, so one integer comparison orders two entries, and ties
 * leave in memory order. The work is O(cells log frontier), whatever the costs. Diagonals,
 * several starts and fields need the textbook form, which is in common/best_first.h. */
#include "common/best_first.h"
#include "common/field.h"
#include "common/min_heap.h"

static uint64_t key_of(uint32_t time, uint32_t cell)
{
    return (uint64_t)time << 32 | cell;
}

FOR_EACH_CALLER void search(const struct solver_problem *problem, struct solver_scratch *scratch,
                            struct solver_result *result, bool wide, bool zeros, bool counts)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    const struct field field = field_of_width(problem, scratch, wide);
    struct min_heap heap = min_heap_create(scratch);
    uint64_t expanded = 0;

    min_heap_push(&heap, scratch, key_of(field.time[field.grid.start], field.grid.start));
    while (heap.count > 0 && field_is_waiting(field.time[field.grid.goal])) {
        uint64_t key = min_heap_pop(&heap);
        uint32_t now = (uint32_t)(key >> 32), cell = (uint32_t)key;
        if (now > field_clock(&field)) { /* as in the field, so that the times fit their keys */
            min_heap_lower(&heap, key_of(field_clock(&field) + 1, 0));
            now &= field_clock(&field);
        }
        expanded++;
        for (int move = 0; move < 4; move++) {
            uint32_t next = cell + field.grid.step[move];
            if (!field_is_waiting(field.time[next]))
                continue;
            min_heap_push(&heap, scratch,
                          key_of(field_reach(&field, next, now, move, zeros), next));
        }
    }
    result->expanded = expanded;
    result->queued = expanded + heap.count;
    result->steps = counts ? heap.sift_steps : 0;
    result->step_name = "sift steps";
    field_answer(&field, problem, scratch, result);
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (problem->diagonal || problem->starts || problem->field)
        solve_best_first(problem, scratch, result, BY_TIME);
    else if (problem->counts_steps)
        search(problem, scratch, result, problem->wide_cost, problem->has_zero_costs, true);
    else if (problem->wide_cost)
        search(problem, scratch, result, true, false, false);
    else if (problem->has_zero_costs)
        search(problem, scratch, result, false, true, false);
    else
        search(problem, scratch, result, false, false, false);
}

const struct solver solver_heap = {
    .name = "heap",
    .summary = "Dijkstra on a binary heap",
    .flags = SOLVER_CANONICAL | SOLVER_ZERO_COSTS | SOLVER_ALL_TERRAIN,
    .solve = solve,
};
