/* Every process below this one, found through /proc. The caller must be a subreaper, so that a
 * process which leaves its group and loses its parent is still below it. */
#ifndef RUN_PROCESS_DESCENDANTS_H
#define RUN_PROCESS_DESCENDANTS_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

struct usage {
    double cpu;
    double starved;  /* the longest that one of them has waited for a core */
    uint64_t memory; /* resident now */
    bool is_held;    /* one is stopped by a signal, or waits for a disk */
};

/* How long any one process has waited for a core. It is 0 on a kernel that does not count that. */
double seconds_starved(pid_t pid);

struct usage descendants_usage(void);
/* Kills and reaps them all. */
void descendants_end(void);

#endif
