/* Kinds of ends: where a benchmark puts the start and the goal of a maze. */
#ifndef BENCH_MEASURE_QUERIES_H
#define BENCH_MEASURE_QUERIES_H

#include "core/prng.h"
#include "maze/maze.h"

enum query_kind {
    QUERY_CORNERS,
    QUERY_REVERSE,
    QUERY_ACROSS,
    QUERY_RANDOM,
    QUERY_NEAR,
    QUERY_KINDS
};

extern const char *const query_kind_names[QUERY_KINDS], *const query_kind_summaries[QUERY_KINDS];

/* Whether one maze gives many different queries of this kind. */
static inline bool is_drawn_at_random(enum query_kind kind)
{
    return kind >= QUERY_RANDOM;
}

/* Adds `count` copies of a maze, with other ends. They share its cells where the problem allows.
 * A start is connected to the maze's own start, and a goal to its own goal, so a query has a route
 * if the maze has. A near one always has. */
void add_queries(struct batch *batch, struct maze *maze, enum query_kind kind, size_t count,
                 struct prng *prng);

#endif
