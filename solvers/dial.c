/* Dial's algorithm: Dijkstra with a ring of buckets in place of the heap.
 *
 * Every queued cell is due within 10 seconds, so a bucket for each second of a short ring
 * keeps them sorted, and both push and pop take constant time. */
#include "common/field.h"

enum { RING = 16 }; /* the first power of two past the greatest cost */

struct bucket {
    uint32_t *cell;
    size_t count, capacity;
};

static inline void push(struct bucket *bucket, struct solver_scratch *scratch, uint32_t cell)
{
    if (bucket->count == bucket->capacity) {
        bucket->cell = doubled(scratch, bucket->cell, bucket->capacity * sizeof cell);
        bucket->capacity *= 2;
    }
    bucket->cell[bucket->count++] = cell;
}

FOR_EACH_CALLER void search(const struct solver_problem *problem, struct solver_scratch *scratch,
                            struct solver_result *result, bool zeros, bool counts)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    const struct field field = field_create(problem, scratch);
    struct bucket ring[RING];
    uint32_t *slots = scratch->alloc(scratch, sizeof *slots * RING * 32);
    for (size_t i = 0; i < RING; i++)
        ring[i] = (struct bucket){slots + 32 * i, 0, 32};
    uint64_t expanded = 0, queued = 1, empty_buckets = 0;

    uint32_t now = field.time[field.grid.start];
    push(&ring[now % RING], scratch, field.grid.start);
    for (; expanded < queued && field_is_waiting(field.time[field.grid.goal]); now++) {
        struct bucket due = ring[now % RING];
        for (size_t i = 0; i < due.count; i++) {
            for (int move = 0; move < 4; move++) {
                uint32_t next = due.cell[i] + field.grid.step[move];
                if (!field_is_waiting(field.time[next]))
                    continue;
                push(&ring[field_reach(&field, next, now, move, zeros) % RING], scratch, next);
                queued++;
            }
            if (zeros) /* a cell that costs nothing has joined this very bucket */
                due = ring[now % RING];
        }
        expanded += due.count;
        empty_buckets += counts && due.count == 0;
        ring[now % RING].count = 0;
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
        search(problem, scratch, result, problem->has_zero_costs, true);
    else if (problem->has_zero_costs)
        search(problem, scratch, result, true, false);
    else
        search(problem, scratch, result, false, false);
}

const struct solver solver_dial = {
    .name = "dial",
    .summary = "Dijkstra on a ring of buckets, one for each second of arrival time",
    .flags = SOLVER_CANONICAL | SOLVER_ZERO_COSTS,
    .solve = solve,
};
