/* libmazebench: quickest routes through weighted grids. It needs only libc, and never prints or
 * exits. Build with `pkg-config --cflags --libs mazebench`. solver.h describes a problem and a
 * result. */
#ifndef MAZEBENCH_H
#define MAZEBENCH_H

#include "solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Keeps its memory between calls. Each thread needs its own; threads may share a maze. */
struct mazebench;

/* NULL if there is no memory. */
struct mazebench *mazebench_new(void);

/* Returns 0, EINVAL or ENOMEM. After 0, the result has a status, and its route lasts until the next
 * call with this context; otherwise it is zeroed.
 *
 * EINVAL is for a null pointer, a size of zero or past 400,000,000 cells, an end outside the maze,
 * or a cost out of range. A short query reads only the cells around it, and need not notice the
 * others. */
int mazebench_solve(struct mazebench *context, const struct solver_problem *problem,
                    struct solver_result *result);

/* Takes NULL too. */
void mazebench_free(struct mazebench *context);

#ifdef __cplusplus
}
#endif

#endif
