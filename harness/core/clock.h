/* Clocks, in seconds. */
#ifndef CORE_CLOCK_H
#define CORE_CLOCK_H

#include "core/base.h"

#include <time.h>

static inline double clock_seconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline double wall_now(void)
{
    return clock_seconds(CLOCK_MONOTONIC);
}

static inline double cpu_now(void)
{
    return clock_seconds(CLOCK_PROCESS_CPUTIME_ID);
}

#endif
