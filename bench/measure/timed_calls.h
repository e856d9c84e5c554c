/* The loop that is timed, for bench and versus alike. */
#ifndef BENCH_MEASURE_TIMED_CALLS_H
#define BENCH_MEASURE_TIMED_CALLS_H

#include "judge/fault.h"
#include "judge/referee/referee.h"
#include "run/scratch.h"

/* Mazes made ready, so that the loop does nothing but call the solver. */
struct timed_mazes {
    struct timed_maze {
        struct solver_problem problem;
        struct buffer costs; /* if they are a copy */
        uint64_t time;       /* the goal's, as a solver counts it, or UNREACHABLE */
    } * maze;
    size_t count;
};

/* Free `maze`. The scratch gets room for any field. */
struct timed_mazes timed_mazes_for(const struct batch *batch, const struct expectation *expected,
                                   struct scratch *scratch);

struct timed_calls {
    double real, cpu; /* seconds per call */
    size_t wrong;     /* a maze on which the time was not the verified one, or SIZE_MAX */
};

/* Makes `calls` calls on the mazes in turn, from `first` on and round again. */
struct timed_calls time_calls(const struct solver *solver, struct timed_mazes mazes, size_t first,
                              uint64_t calls, struct scratch *scratch);

/* For such a wrong time. Returns false. */
bool set_unsteady(struct fault *fault);

#endif
