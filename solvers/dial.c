/* Dial's algorithm: Dijkstra with a ring of buckets in place of the heap.
 *
 * Every queued cell is due within the highest cost from now, so a longer ring with a bucket for
 * each second keeps them sorted. Push and pop take constant time, but the search also has to pass
 * every second in which no cell is due. So n cells and a route of T seconds take O(n + T).
 *
 * A cell costs the same from every side, so the first way into it is the best. The `field` records
 * the time of that arrival, and the route is read from those times, back from the goal. */
#include "common/field.h"

struct bucket {
    uint32_t *cell;
    size_t count, capacity;
};

/* Most buckets of a long ring stay nearly empty, so they start smaller. */
static struct bucket *ring_create(struct solver_scratch *scratch, size_t length)
{
    size_t capacity = length <= 16 ? 32 : 4;
    struct bucket *ring = scratch->alloc(scratch, length * sizeof *ring);
    uint32_t *slots = scratch->alloc(scratch, length * capacity * sizeof *slots);
    for (size_t i = 0; i < length; i++)
        ring[i] = (struct bucket){slots + i * capacity, 0, capacity};
    return ring;
}

static inline void push(struct bucket *bucket, struct solver_scratch *scratch, uint32_t cell)
{
    if (bucket->count == bucket->capacity) {
        bucket->cell = doubled(scratch, bucket->cell, bucket->capacity * sizeof cell);
        bucket->capacity *= 2;
    }
    bucket->cell[bucket->count++] = cell;
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    const struct field field = field_from_start(problem, scratch);
    const uint32_t length = power_of_two_above_costs(problem);
    struct bucket *ring = ring_create(scratch, length);
    result->expanded = result->steps = 0;
    uint32_t now = field.time[field.grid.start], idle = 0; /* seconds since a cell was due */
    push(&ring[now % length], scratch, field.grid.start);

    /* After a whole ring of empty buckets, nothing is queued. */
    for (; idle < length && field_is_unreached(&field, field.grid.goal); now++) {
        struct bucket *due = &ring[now % length];
        if (due->count == 0) {
            idle++;
            continue;
        }
        for (size_t i = 0; i < due->count;) { /* a cell that costs nothing joins this very bucket */
            for (const struct bucket so_far = *due; i < so_far.count; i++) {
                for (int move = 0; move < 4; move++) {
                    uint32_t next = so_far.cell[i] + field.grid.step[move];
                    if (!field_is_unreached(&field, next))
                        continue;
                    push(&ring[field_enter(&field, next, move, now) % length], scratch, next);
                }
            }
        }
        result->expanded += due->count;
        result->steps += idle;
        due->count = idle = 0;
    }
    result->queued = result->expanded;
    for (uint32_t i = 0; i < length; i++)
        result->queued += ring[i].count;
    result->step_name = "empty buckets";
    field_answer(&field, problem, scratch, result);
}

const struct solver solver_dial = {
    .name = "dial",
    .summary = "Dijkstra on a ring of buckets, one for each second of arrival time",
    .flags = SOLVER_CANONICAL | SOLVER_ZERO_COSTS | SOLVER_WIDE_COSTS | SOLVER_PAYS_FOR_COSTS,
    .solve = solve,
};
