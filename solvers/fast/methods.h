/* The fast methods, which docs/solvers.md explains. */
#ifndef SOLVERS_FAST_METHODS_H
#define SOLVERS_FAST_METHODS_H

#include "../common/terrain.h"
#include "vector/vector.h"

/* A method may decline a query that it cannot solve or would be slow on. It then returns false, and
 * leaves no answer in the result. */
typedef bool terrain_method(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result);

/* These are the search in wide/search.h, compiled for each kind of lane. */
terrain_method wide_lanes_16, wide_lanes_32, wide_avx512_32;
terrain_method byte_tiles, corridors, jump_points, jump_points_if_quicker;

enum first_method { ANY_METHOD = 0, TILES_FIRST = 2 };

void solve_terrain(const struct terrain *terrain, enum first_method first,
                   struct solver_scratch *scratch, struct solver_result *result);

/* Tries a method on a maze that is no terrain, where the start's cost counts too. */
static inline bool solve_plain(const struct solver_problem *problem, terrain_method *method,
                               struct solver_scratch *scratch, struct solver_result *result)
{
    const struct terrain terrain = terrain_of(problem);
    if (!method(&terrain, scratch, result))
        return false;
    if (result->status == SOLVER_FOUND)
        result->time = (uint32_t)result->long_time + problem->cost[problem->start] - 1;
    result->long_time = result->start = 0;
    return true;
}

/* It needs vectors, and a maze of NARROWEST_FILLED columns or more. Returns NULL if it has
 * answered. Otherwise it returns the costs, with the dead ends as walls. */
const uint8_t *fill_dead_ends(const struct solver_problem *problem, struct solver_scratch *scratch,
                              struct solver_result *result);

static inline bool may_use_vectors(const struct terrain *terrain)
{
    return !terrain->no_vectors && vectors_work();
}

#endif
