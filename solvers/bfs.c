/* Breadth-first search with wait states.
 *
 * A plain FIFO queue is in time order only while every entry takes one second. So an entry on a
 * monster goes back to the tail once for each second of the fight, and only then expands. The
 * work is the sum of the costs of the cells reached: linear in the cells, but also in the costs.
 *
 * A cell costs the same from every side, so the first way into it is the best. The `field` records
 * the time of that arrival, and the route is read from those times, back from the goal. */
#include "common/field.h"

struct entry {
    uint32_t cell;
    uint32_t wait; /* seconds of fighting left */
};

/* A ring whose capacity is a power of two. Head and tail only count up. */
struct queue {
    struct entry *entry;
    size_t head, tail, capacity;
};

static void push(struct queue *queue, struct entry entry)
{
    queue->entry[queue->tail++ & (queue->capacity - 1)] = entry;
}

static struct entry pop(struct queue *queue)
{
    return queue->entry[queue->head++ & (queue->capacity - 1)];
}

/* With the old ring in both halves, every entry is where the wider mask looks for it. */
static void grow(struct queue *queue, struct solver_scratch *scratch)
{
    size_t bytes = queue->capacity * sizeof *queue->entry;
    queue->entry = doubled(scratch, queue->entry, bytes);
    memcpy(queue->entry + queue->capacity, queue->entry, bytes);
    queue->capacity *= 2;
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    const struct field field = field_from_start(problem, scratch);
    struct queue queue = {scratch->alloc(scratch, 64 * sizeof *queue.entry), 0, 0, 64};
    uint64_t expanded = 0;

    push(&queue, (struct entry){field.grid.start, 0});
    while (queue.head != queue.tail && field_is_unreached(&field, field.grid.goal)) {
        struct entry at = pop(&queue);
        if (at.wait > 0) {
            push(&queue, (struct entry){at.cell, at.wait - 1});
            continue;
        }
        if (queue.tail - queue.head + 4 > queue.capacity)
            grow(&queue, scratch);
        expanded++;
        uint32_t now = field.time[at.cell];
        for (int move = 0; move < 4; move++) {
            size_t next = field_neighbour(&field, at.cell, move);
            if (!field_is_unreached(&field, next))
                continue;
            uint32_t arrival = field_enter(&field, next, move, now);
            push(&queue, (struct entry){(uint32_t)next, arrival - now - 1});
        }
    }
    result->expanded = expanded;
    result->queued = queue.tail;
    result->steps = queue.head - expanded; /* every pop that did not expand a cell */
    result->step_name = "waits";
    field_answer(&field, problem, scratch, result);
}

const struct solver solver_bfs = {
    .name = "bfs",
    .summary = "Breadth-first search; a cell is queued again for each second of its fight",
    .flags = SOLVER_CANONICAL | SOLVER_WIDE_COSTS | SOLVER_PAYS_FOR_COSTS,
    .solve = solve,
};
