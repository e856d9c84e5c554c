#include "bench/measure/timing.h"

struct sized_query {
    uint32_t time;
    size_t index;
};

static int by_time(const void *left, const void *right)
{
    const struct sized_query *a = left, *b = right;
    return a->time != b->time ? ORDER(a->time, b->time) : ORDER(a->index, b->index);
}

size_t group_by_length(struct batch *batch, const struct expectation *expected,
                       struct length_group groups[MOST_LENGTH_GROUPS])
{
    AUTO struct sized_query *query = xcalloc(batch->count, sizeof *query);
    size_t count = 0, made = 0;
    for (size_t i = 0; i < batch->count; i++) {
        uint64_t length = expected[i].time / time_scale(&batch->maze[i]);
        if (length > 0 && length <= MAZE_MAX_CELLS && !batch->maze[i].query.rules.wants_field)
            query[count++] = (struct sized_query){(uint32_t)length, i};
    }
    SORT(query, count, by_time);
    size_t parts = MIN(count, MOST_LENGTH_GROUPS);
    for (size_t part = 0; part < parts; part++) {
        size_t first = part * count / parts, end = (part + 1) * count / parts;
        uint32_t mean =
            (uint32_t)(SUM_OF(own, query + first, end - first, own->time) / (end - first));
        if (made == 0 || groups[made - 1].mean_time < mean)
            groups[made++] = (struct length_group){.mean_time = mean};
        struct length_group *group = &groups[made - 1];
        FOR_EACH (own, query + first, end - first) {
            size_t held = group->batch.count;
            APPEND(group->expected, held, expected[own->index]);
            batch_add(&group->batch, maze_share(&batch->maze[own->index]));
        }
    }
    return made;
}
