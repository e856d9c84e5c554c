/* A solver for testing diff: dial, made slower by the per cent in MAZEBENCH_SLOWDOWN. */
#include "core/core.h"
#include "solver.h"

#include <stdlib.h>

extern const struct solver solver_dial;

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    const char *slowdown = getenv("MAZEBENCH_SLOWDOWN");
    double start = cpu_now();
    solver_dial.solve(problem, scratch, result);
    double now = cpu_now();
    double end = now + (now - start) * (slowdown ? strtod(slowdown, NULL) : 0) / 100;
    while (now < end)
        now = cpu_now();
}

const struct solver solver_slowed = {
    .name = "slowed",
    .summary = "dial, slowed down by MAZEBENCH_SLOWDOWN per cent",
    .flags = SOLVER_CANONICAL,
    .solve = solve,
};
