/* Watching a child, which only this folder and `main` have to do with. */
#ifndef RUN_PROCESS_SUPERVISOR_H
#define RUN_PROCESS_SUPERVISOR_H

#include "run/process/process.h"

/* supervisor.c: The supervisor: the small process that starts an outside program and watches it.
 *
 * It is mazebench run afresh under another name, because a child's peak memory counts what its
 * parent held at the fork. It enforces the limits, adopts the program's orphans, and kills them
 * all when the program ends or mazebench goes away. */

#define SUPERVISOR_NAME "mazebench-supervisor"

/* A socket. For each struct limits that comes in, the program is run once, and a struct ended goes
 * back. */
enum { SUPERVISOR_FD = 3 };
/* The rules of the sandbox, if there is one. */
enum { SANDBOX_FD = 4 };

/* `argv` is the folder to run in; the sandbox's scratch folder, or "" for no sandbox; "compiler" or
 * "program"; and then the program's own. */
int supervisor_main(char **argv);

/* descendants.c: Every process below this one, found through /proc. The caller must be a subreaper,
 * so that a process which leaves its group and loses its parent is still below it. */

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

/* The clock by which a child's wall limit runs. Its reader looks at it every few milliseconds, so a
 * long gap means that the reader was suspended (Ctrl-Z, a frozen container), and probably the child
 * too. Such a gap is not counted. */

struct stopwatch {
    double last_read, elapsed;
};

static inline struct stopwatch stopwatch_start(void)
{
    return (struct stopwatch){.last_read = wall_now()};
}

static inline double stopwatch_read(struct stopwatch *stopwatch)
{
    const double longest_gap = 0.1;
    double now = wall_now(), gap = now - stopwatch->last_read;
    stopwatch->last_read = now;
    return stopwatch->elapsed += MIN(gap, longest_gap);
}

#endif
