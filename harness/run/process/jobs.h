/* Forks that share out one piece of work. They coordinate through memory from shared_alloc. */
#ifndef RUN_PROCESS_JOBS_H
#define RUN_PROCESS_JOBS_H

#include <stdbool.h>
#include <sys/types.h>

struct job_process {
    pid_t pid;
    void *context;
    int status; /* from wait, once it has ended */
};

/* A zeroed struct has none running. */
struct jobs {
    struct job_process *running;
    size_t count;
};

/* Starts `count` more. Each calls `work`, and then ends. */
void jobs_start(struct jobs *jobs, size_t count, void (*work)(void *context), void *context);
/* Waits for whichever ends first. The caller must have no other children. */
struct job_process jobs_wait_for_one(struct jobs *jobs);
/* Waits for the rest. Returns false if one ended early for any reason but an interrupt. */
bool jobs_wait(struct jobs *jobs);

#endif
