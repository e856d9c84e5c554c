/* What a solver's `prepare` has made of a maze, for all the queries on it. */
#ifndef HARNESS_RUN_PREPARATION_H
#define HARNESS_RUN_PREPARATION_H

#include "run/scratch.h"

struct preparation {
    struct scratch scratch;
    /* As `prepare` saw it, and with its result. The costs are a copy, since the solver may keep
     * their address for longer than the maze lasts. */
    struct solver_problem problem;
    struct buffer costs;
    double seconds; /* of CPU */
    size_t bytes;   /* that it still holds, from its scratch or from malloc */
};

static inline struct buffer costs_in(const struct solver_problem *problem)
{
    size_t cells = (size_t)problem->rows * problem->cols;
    return problem->wide_cost ? (struct buffer){(char *)problem->wide_cost, 2 * cells, 0}
                              : (struct buffer){(char *)problem->cost, cells, 0};
}

/* How long to wait for it. Published methods take minutes over a large map. */
static inline double seconds_to_prepare(const struct solver_problem *problem)
{
    return 2 + 2e-3 * problem->rows * problem->cols;
}

/* Whether it is of this query's cells and moves. */
bool is_prepared_for(const struct preparation *preparation, const struct solver_problem *problem);

/* Does nothing if the solver has no `prepare`. Otherwise it calls that unless is_prepared_for, and
 * then points the query at the preparation. */
void prepare_query(const struct solver *solver, struct solver_problem *problem,
                   struct preparation *preparation);

/* Changes if the solver writes to what it has prepared in a checked scratch. */
uint64_t hash_of_preparation(const struct preparation *preparation);

void preparation_free(struct preparation *preparation);

#endif
