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

static uint32_t mean_time(const struct sized_query *query, size_t count)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += query[i].time;
    return (uint32_t)(total / count);
}

static void add_to_group(struct length_group *group, struct maze *maze, struct expectation expected)
{
    size_t count = group->batch.count;
    APPEND(group->expected, count, expected);
    batch_add(&group->batch, maze_share(maze));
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
    qsort(query, count, sizeof *query, by_time);
    size_t parts = MIN(count, MOST_LENGTH_GROUPS);
    for (size_t part = 0; part < parts; part++) {
        size_t first = part * count / parts, end = (part + 1) * count / parts;
        uint32_t mean = mean_time(query + first, end - first);
        if (made == 0 || groups[made - 1].mean_time < mean)
            groups[made++] = (struct length_group){.mean_time = mean};
        for (size_t i = first; i < end; i++)
            add_to_group(&groups[made - 1], &batch->maze[query[i].index], expected[query[i].index]);
    }
    return made;
}
