/* The fast solver for terrain. docs/solvers.md explains the methods. */
#ifndef SOLVERS_WIDE_WIDE_H
#define SOLVERS_WIDE_WIDE_H

#include "../common/terrain.h"

/* A method may give up, on a terrain that it cannot solve or would be slow on. It then returns
 * false, and leaves the result as it was. */
typedef bool terrain_method(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result);

/* The search in search.h, for each instruction set and width of lane. */
terrain_method wide_avx2_16, wide_avx2_32, wide_avx512_32, wide_neon_16, wide_neon_32;
terrain_method wide_corridors;

/* These take any terrain. The second tries the method for corridors first. */
void solve_terrain_by_tiles(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result);
void solve_terrain(const struct terrain *terrain, struct solver_scratch *scratch,
                   struct solver_result *result);

#endif
