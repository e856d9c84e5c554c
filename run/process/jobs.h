/* Forks that share out one piece of work. They coordinate through memory from shared_alloc. */
#ifndef RUN_PROCESS_JOBS_H
#define RUN_PROCESS_JOBS_H

#include <stdbool.h>
#include <sys/types.h>

struct jobs {
    pid_t *pid;
    size_t count;
};

/* Each job calls `work`, and then ends. */
struct jobs jobs_start(size_t count, void (*work)(void *context), void *context);
/* Returns false if one ended early for any reason but an interrupt. */
bool jobs_wait(struct jobs jobs);

#endif
