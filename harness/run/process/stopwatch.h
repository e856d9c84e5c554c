/* The clock by which a child's wall limit runs. Its reader looks at it every few milliseconds, so a
 * long gap means that the reader was suspended (Ctrl-Z, a frozen container), and probably the child
 * too. Such a gap is not counted. */
#ifndef RUN_PROCESS_STOPWATCH_H
#define RUN_PROCESS_STOPWATCH_H

#include "core/clock.h"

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
    return stopwatch->elapsed += gap < longest_gap ? gap : longest_gap;
}

#endif
