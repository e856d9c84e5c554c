#include "run/run.h"

#include <malloc.h>

bool is_prepared_for(const struct preparation *preparation, const struct solver_problem *problem)
{
    const struct solver_problem *own = &preparation->problem;
    const struct buffer costs = costs_in(problem);
    return own->rows == problem->rows && own->cols == problem->cols &&
           own->straight == problem->straight && own->diagonal == problem->diagonal &&
           own->cuts_corners == problem->cuts_corners &&
           preparation->costs.length == costs.length &&
           memcmp(preparation->costs.data, costs.data, costs.length) == 0;
}

static size_t bytes_from_malloc(void)
{
    const struct mallinfo2 use = mallinfo2();
    return use.uordblks + use.hblkhd;
}

static void prepare(const struct solver *solver, struct solver_problem problem,
                    struct preparation *preparation)
{
    const struct buffer costs = costs_in(&problem);
    preparation->costs.length = 0;
    buffer_add(&preparation->costs, costs.data, costs.length);
    problem.cost = problem.cost ? (const uint8_t *)preparation->costs.data : NULL;
    problem.wide_cost = problem.wide_cost ? (const void *)preparation->costs.data : NULL;
    problem.start = problem.goal = problem.start_count = 0;
    problem.starts = NULL;
    problem.field = NULL;
    problem.time_only = false;
    struct scratch *scratch = &preparation->scratch;
    scratch_begin(scratch, &problem);
    /* A table of all pairs is a fair way to prepare. */
    scratch->limit += MIN((size_t)4 << 30, 8 * costs.length * costs.length);
    const size_t held = bytes_from_malloc();
    const double began = cpu_now();
    problem.prepared = solver->prepare(&problem, &scratch->api);
    preparation->seconds = cpu_now() - began;
    size_t others = held; /* than the solver's own calls of malloc */
    for (const struct arena_block *block = scratch->arena.block; block; block = block->earlier)
        others += malloc_usable_size((void *)block);
    const size_t all = bytes_from_malloc();
    preparation->bytes = scratch->used + (all > others ? all - others : 0);
    preparation->problem = problem;
}

void prepare_query(const struct solver *solver, struct solver_problem *problem,
                   struct preparation *preparation)
{
    if (!solver->prepare)
        return;
    if (!is_prepared_for(preparation, problem))
        prepare(solver, *problem, preparation);
    problem->cost = preparation->problem.cost;
    problem->wide_cost = preparation->problem.wide_cost;
    problem->prepared = preparation->problem.prepared;
}

uint64_t hash_of_preparation(const struct preparation *preparation)
{
    const struct scratch *scratch = &preparation->scratch;
    uint64_t hash = 0;
    FOR_EACH (block, scratch->blocks, scratch->block_count)
        hash = XXH3_64bits_withSeed(block->data, block->length, hash);
    return hash;
}

void preparation_free(struct preparation *preparation)
{
    scratch_destroy(&preparation->scratch);
    buffer_free(&preparation->costs);
}
