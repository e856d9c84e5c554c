/* The fast solver for terrain. docs/solvers.md explains the methods. */
#ifndef SOLVERS_FAST_METHODS_H
#define SOLVERS_FAST_METHODS_H

#include "../common/terrain.h"

/* A method may decline a query that it cannot solve or would be slow on. It then returns false, and
 * leaves no answer in the result. */
typedef bool terrain_method(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result);

/* The first three are the search in wide/search.h, compiled for each kind of lane. */
terrain_method wide_lanes_16, wide_lanes_32, wide_avx512_32, wide_corridors;

enum first_method { CORRIDORS_FIRST, TILES_FIRST };

void solve_terrain(const struct terrain *terrain, enum first_method first,
                   struct solver_scratch *scratch, struct solver_result *result);

#endif
