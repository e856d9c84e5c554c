/* Breadth-first search with wait states.
 *
 * A plain FIFO queue is in time order only while every entry takes one second. So an entry on a
 * monster goes back to the tail once for each second of the fight, and only then expands. The
 * work is the sum of the costs of the cells reached: linear in the cells, but also in the costs. */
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

FOR_EACH_CALLER void push(struct queue *queue, struct entry entry)
{
    queue->entry[queue->tail++ & (queue->capacity - 1)] = entry;
}

/* With the old ring in both halves, every entry is where the wider mask looks for it. */
FOR_EACH_CALLER void grow(struct queue *queue, struct solver_scratch *scratch)
{
    size_t bytes = queue->capacity * sizeof *queue->entry;
    queue->entry = doubled(scratch, queue->entry, bytes);
    memcpy(queue->entry + queue->capacity, queue->entry, bytes);
    queue->capacity *= 2;
}

FOR_EACH_CALLER void search(const struct solver_problem *problem, struct solver_scratch *scratch,
                            struct solver_result *result, bool wide)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    const struct field field = field_of_width(problem, scratch, wide);
    struct queue queue = {scratch->alloc(scratch, 64 * sizeof *queue.entry), 0, 0, 64};
    uint64_t expanded = 0;

    push(&queue, (struct entry){field.grid.start, 0});
    while (queue.head != queue.tail && field_is_waiting(field.time[field.grid.goal])) {
        struct entry at = queue.entry[queue.head++ & (queue.capacity - 1)];
        if (at.wait > 0) {
            push(&queue, (struct entry){at.cell, at.wait - 1});
            continue;
        }
        if (queue.tail - queue.head + 4 > queue.capacity)
            grow(&queue, scratch);
        expanded++;
        uint32_t now = field.time[at.cell];
        for (int move = 0; move < 4; move++) {
            uint32_t next = at.cell + field.grid.step[move];
            if (!field_is_waiting(field.time[next]))
                continue;
            uint32_t cost = field_cost(field.time[next]);
            field.time[next] = (now + cost) & field_clock(&field);
            push(&queue, (struct entry){next, cost - 1});
        }
    }
    result->expanded = expanded;
    result->queued = queue.tail;
    result->steps = queue.head - expanded;
    result->step_name = "waits";
    field_answer(&field, problem, scratch, result);
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (problem->wide_cost)
        search(problem, scratch, result, true);
    else
        search(problem, scratch, result, false);
}

const struct solver solver_bfs = {
    .name = "bfs",
    .summary = "Breadth-first search; a cell is queued again for each second of its fight",
    .flags = SOLVER_CANONICAL | SOLVER_WIDE_COSTS | SOLVER_PAYS_FOR_COSTS,
    .solve = solve,
};
