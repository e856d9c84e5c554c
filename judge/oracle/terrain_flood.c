#include "judge/oracle/terrain_flood.h"

#include <stdlib.h>
#include <string.h>

struct arrival {
    uint64_t time;
    uint32_t cell;
};

struct arrivals {
    struct arrival *arrival;
    size_t count, room;
};

/* A radix heap, which no solver uses. An arrival is filed by the highest bit in which its time
 * differs from `now`. */
struct radix_heap {
    uint64_t now;
    size_t waiting;
    struct arrivals bucket[65];
};

static inline void file_arrival(struct radix_heap *heap, struct arrival arrival)
{
    uint64_t differing = arrival.time ^ heap->now;
    struct arrivals *bucket = &heap->bucket[differing ? 64 - __builtin_clzll(differing) : 0];
    if (bucket->count == bucket->room) {
        bucket->room = 2 * bucket->room + 16;
        bucket->arrival = (struct arrival *)xrealloc(bucket->arrival, bucket->room, sizeof arrival);
    }
    bucket->arrival[bucket->count++] = arrival;
}

static struct arrival next_arrival(struct radix_heap *heap)
{
    struct arrivals *first = heap->bucket;
    while (first->count == 0)
        first++;
    if (first != heap->bucket) {
        heap->now = UNREACHABLE;
        for (size_t i = 0; i < first->count; i++)
            heap->now = first->arrival[i].time < heap->now ? first->arrival[i].time : heap->now;
        while (first->count > 0)
            file_arrival(heap, first->arrival[--first->count]);
    }
    heap->waiting--;
    return heap->bucket->arrival[--heap->bucket->count];
}

static inline void arrive(struct radix_heap *heap, uint64_t *time, uint32_t cell, uint64_t when)
{
    struct arrival arrival = {when, cell};
    time[cell] = when;
    heap->waiting++;
    file_arrival(heap, arrival);
}

void flood_terrain(const struct maze *maze, uint64_t *time)
{
    struct radix_heap heap;
    memset(&heap, 0, sizeof heap);
    for (uint32_t i = 0; i < start_count(maze); i++)
        if (!is_wall(maze, maze->query.starts[i]))
            arrive(&heap, time, maze->query.starts[i], time_at_start(maze));
    while (heap.waiting > 0) {
        struct arrival at = next_arrival(&heap);
        struct place from = maze_place(maze, at.cell);
        for (unsigned move = 0; move < moves_in(maze) && at.time == time[at.cell]; move++) {
            struct place to = place_after(from, move);
            uint32_t cell = maze_cell(maze, to);
            if (maze_holds(maze, to) && at.time + move_time(maze, cell, move) < time[cell] &&
                !is_wall(maze, cell) && !cuts_a_corner(maze, from, to))
                arrive(&heap, time, cell, at.time + move_time(maze, cell, move));
        }
    }
    for (size_t i = 0; i < COUNT_OF(heap.bucket); i++)
        free(heap.bucket[i].arrival);
}
