/* Every process below this one, found through /proc. The caller must be a subreaper, so that a
 * process which leaves its group and loses its parent is still below it. */
#ifndef RUN_DESCENDANTS_H
#define RUN_DESCENDANTS_H

#include <stdint.h>

struct usage {
    double cpu;
    double starved;  /* the longest that one of them has waited for a core */
    uint64_t memory; /* resident now */
};

struct usage descendants_usage(void);
/* Kills and reaps them all. */
void descendants_end(void);

#endif
