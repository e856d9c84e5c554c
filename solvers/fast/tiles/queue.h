/* The tiles that wait for a visit, in a ring of buckets by key. No key is ever below the floor, or
 * 256 above it. */
#ifndef SOLVERS_FAST_TILES_QUEUE_H
#define SOLVERS_FAST_TILES_QUEUE_H

#include "../../solver.h"

enum { BUCKET_WIDTH = 4, BUCKETS = 256 / BUCKET_WIDTH };

#define NOT_QUEUED UINT32_MAX

/* A link in a circular list. One that is in no list points at itself. */
struct link {
    struct link *next, *previous;
};

struct queue {
    uint32_t floor;
    uint64_t used; /* a bit for each bucket that may hold something; the others hold junk */
    struct link bucket[BUCKETS];
};

static inline void link_alone(struct link *link)
{
    link->next = link->previous = link;
}

static inline void link_remove(struct link *link)
{
    link->previous->next = link->next;
    link->next->previous = link->previous;
}

/* Adds a link, or moves it. */
static inline void queue_put(struct queue *queue, struct link *link, uint32_t key)
{
    struct link *bucket = &queue->bucket[key / BUCKET_WIDTH % BUCKETS];
    const uint64_t bit = (uint64_t)1 << (key - queue->floor) / BUCKET_WIDTH;
    link_remove(link);
    *link = (struct link){bucket, queue->used & bit ? bucket->previous : bucket};
    link->previous->next = link;
    bucket->previous = link;
    queue->used |= bit;
}

/* Raises the floor to the first bucket that holds a link, and takes its oldest; or NULL. */
static inline struct link *queue_take(struct queue *queue)
{
    while (queue->used != 0) {
        unsigned skipped = (unsigned)__builtin_ctzll(queue->used);
        queue->floor += skipped * BUCKET_WIDTH;
        struct link *bucket = &queue->bucket[queue->floor / BUCKET_WIDTH % BUCKETS],
                    *link = bucket->next;
        queue->used = queue->used >> skipped ^ (link->next == bucket);
        if (link != bucket) {
            link_remove(link);
            link_alone(link);
            return link;
        }
    }
    return NULL;
}

#endif
