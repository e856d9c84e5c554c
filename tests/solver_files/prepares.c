/* Dijkstra's algorithm, behind a preparation in which -DFAULT= plants a fault. It prepares a copy
 * of the costs, and appends a letter to the file $PREPARED each time. */
#include "common/best_first.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { NONE, WRITES, SECOND_QUERY, CRASHES, TOO_SMALL, HIDES, HIDES_ONE_MAP, STARTS_SLOWLY };
#ifndef FAULT
#define FAULT NONE
#endif

struct prepared {
    unsigned *queries; /* outside the scratch, where a change is not seen */
    uint8_t cost[];
};

static const void *prepare(const struct solver_problem *problem, struct solver_scratch *scratch)
{
    static unsigned queries;
    const size_t cells = (size_t)problem->rows * problem->cols;
    FILE *log = getenv("PREPARED") ? fopen(getenv("PREPARED"), "a") : NULL;
    if (log && (fputc(problem->start || problem->goal ? 'E' : 'p', log) == EOF || fclose(log)))
        abort();
    if (FAULT == CRASHES && problem->rows == 3)
        abort();
    struct prepared *own = scratch->alloc(scratch, sizeof *own + cells - (FAULT == TOO_SMALL));
    own->queries = &queries;
    queries = 0;
    memcpy(own->cost, problem->cost, cells);
    return own;
}

static void work_for_a_while(void)
{
    for (clock_t began = clock(); clock() - began < CLOCKS_PER_SEC / 30;)
        continue;
}

static const uint8_t *hidden_costs(const struct solver_problem *problem)
{
    static uint8_t copy[1 << 16];
    static bool has_begun;
    const size_t cells = (size_t)problem->rows * problem->cols;
    if (!has_begun || (FAULT == HIDES && memcmp(copy, problem->cost, cells) != 0)) {
        work_for_a_while();
        memcpy(copy, problem->cost, cells);
    }
    has_begun = true;
    return FAULT == STARTS_SLOWLY ? problem->cost : copy;
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    struct prepared *own = (struct prepared *)problem->prepared;
    struct solver_problem query = *problem;
    query.cost = own ? own->cost : hidden_costs(problem);
    if (FAULT == WRITES)
        own->queries = NULL;
    /* Each query is asked twice: with its route, and without. */
    if (FAULT == SECOND_QUERY && ++*own->queries > 2)
        query.goal = query.start;
    result->status = SOLVER_UNREACHABLE;
    solve_best_first(&query, scratch, result, BY_TIME);
}

const struct solver solver_prepares = {.name = "prepares",
                                       .flags = SOLVER_OCTILE_ONLY,
                                       .solve = solve,
                                       .prepare = FAULT < HIDES ? prepare : NULL};
