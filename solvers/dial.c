/* Dial's algorithm: Dijkstra with a ring of buckets in place of the heap.
 *
 * Every queued cell is due within the dearest cost from now, so a bucket for each second of a ring
 * that long keeps them sorted, and both push and pop take constant time. */
#include "common/field.h"

enum { SHORT_RING = 16 }; /* the first power of two past SOLVER_MAX_COST */

struct bucket {
    uint32_t *cell;
    size_t count, capacity;
};

FOR_EACH_CALLER void push(struct bucket *bucket, struct solver_scratch *scratch, uint32_t cell)
{
    if (bucket->count == bucket->capacity) {
        bucket->cell = doubled(scratch, bucket->cell, bucket->capacity * sizeof cell);
        bucket->capacity *= 2;
    }
    bucket->cell[bucket->count++] = cell;
}

static uint32_t ring_for_wide_costs(const struct solver_problem *problem)
{
    uint16_t all_bits = SHORT_RING - 1;
    for (size_t cell = 0; cell < (size_t)problem->rows * problem->cols; cell++)
        all_bits |= problem->wide_cost[cell];
    return 1U << (32 - __builtin_clz(all_bits));
}

FOR_EACH_CALLER void search(const struct solver_problem *problem, struct solver_scratch *scratch,
                            struct solver_result *result, bool wide, bool zeros, bool counts)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    const struct field field = field_of_width(problem, scratch, wide);
    const uint32_t length = wide ? ring_for_wide_costs(problem) : SHORT_RING, last = length - 1;
    struct bucket short_ring[SHORT_RING];
    struct bucket *ring = wide ? scratch->alloc(scratch, length * sizeof *ring) : short_ring;
    size_t capacity = length == SHORT_RING ? 32 : 4;
    uint32_t *slots = scratch->alloc(scratch, length * capacity * sizeof *slots);
    for (size_t i = 0; i < length; i++)
        ring[i] = (struct bucket){slots + capacity * i, 0, capacity};
    uint64_t expanded = 0, queued = 1, empty_buckets = 0;

    uint32_t now = field.time[field.grid.start];
    push(&ring[now & last], scratch, field.grid.start);
    for (; expanded < queued && field_is_waiting(field.time[field.grid.goal]); now++) {
        struct bucket due = ring[now & last];
        for (size_t i = 0; i < due.count; i++) {
            for (int move = 0; move < 4; move++) {
                uint32_t next = due.cell[i] + field.grid.step[move];
                if (!field_is_waiting(field.time[next]))
                    continue;
                push(&ring[field_reach(&field, next, now, move, zeros) & last], scratch, next);
                queued++;
            }
            if (zeros) /* a cell that costs nothing has joined this very bucket */
                due = ring[now & last];
        }
        expanded += due.count;
        empty_buckets += counts && due.count == 0;
        ring[now & last].count = 0;
    }
    result->expanded = expanded;
    result->queued = queued;
    result->steps = empty_buckets;
    result->step_name = "empty buckets";
    field_answer(&field, problem, scratch, result);
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (problem->counts_steps)
        search(problem, scratch, result, problem->wide_cost, problem->has_zero_costs, true);
    else if (problem->wide_cost)
        search(problem, scratch, result, true, false, false);
    else if (problem->has_zero_costs)
        search(problem, scratch, result, false, true, false);
    else
        search(problem, scratch, result, false, false, false);
}

const struct solver solver_dial = {
    .name = "dial",
    .summary = "Dijkstra on a ring of buckets, one for each second of arrival time",
    .flags = SOLVER_CANONICAL | SOLVER_ZERO_COSTS | SOLVER_WIDE_COSTS | SOLVER_PAYS_FOR_COSTS,
    .solve = solve,
};
