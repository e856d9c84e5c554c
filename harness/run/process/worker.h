/* Runs solvers in a forked child, so that a crash or a hang costs only that child. */
#ifndef RUN_PROCESS_WORKER_H
#define RUN_PROCESS_WORKER_H

#include "run/process/outcome.h"

struct worker;

typedef void worker_task(struct worker *worker, void *context);

/* The task calls this before each solve: it names the step, and allows it so many seconds, not
 * counting waits for a core. With zero there is no limit, for the harness's own work. */
void worker_begin(struct worker *worker, size_t step, double seconds);

/* Runs the task and sets `step` to the last one begun. A step that takes too long is ENDED_WALL. If
 * the harness itself gave up in the child, for example because memory ran out, this dies with its
 * message. */
struct outcome worker_run(worker_task *task, void *context, size_t *step);

/* The same, but the child keeps this process's standard output and error, and dies as it would. */
struct outcome worker_run_in_view(worker_task *task, void *context, size_t *step);

/* Zeroed memory through which a child's results reach its parent. */
void *shared_alloc(size_t bytes);
void shared_free(void *block, size_t bytes);

#endif
