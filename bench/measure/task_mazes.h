/* A task's mazes, and how to get them again. */
#ifndef BENCH_MEASURE_TASK_MAZES_H
#define BENCH_MEASURE_TASK_MAZES_H

#include "bench/measure/plan.h"

/* Up to `count` mazes or queries, or all the mazes of a file. The batch is empty, after a note, for
 * a family that cannot be solved in that shape. Free it. */
struct batch task_mazes(const struct plan *plan, const struct task *task, size_t count);

/* Adds where maze `number` of its batch, counted from 1, comes from. */
void add_maze_origin(struct buffer *out, const struct plan *plan, const struct task *task,
                     const struct batch *batch, size_t number);

/* What the `mazes` that are timed are like, or NULL for a file of mazes. Free it. */
char *task_summary(const struct plan *plan, const struct task *task, size_t mazes);
/* What a result records as the point's max_cost. */
uint32_t stated_max_cost(const struct task *task);
/* Whether its mazes are just those that a family's name stands for. */
bool is_plain_family(const struct plan *plan, const struct task *task);

#endif
