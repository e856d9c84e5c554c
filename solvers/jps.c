/* Jump point search, for game maps: eight neighbours, equal costs and no cut corners.
 *
 * On such a map most best routes have many twins, which take the same moves in another order. A*
 * tries them all. This search follows only the twin that takes its diagonal moves first. That route
 * leaves a straight run only where a wall beside it ends, so only those cells, the jump points, are
 * queued. From one, the search goes on ahead and round the wall's end; from every cell of a
 * diagonal it looks along the diagonal's two straight parts.
 *
 * Rows and columns are held as words of 64 bits, so a run takes one instruction to find its end.
 * Nothing is prepared: each query makes the words anew, a block at a time, as it reaches them. A
 * run that heads away from the goal is paused at the edge of its block until the search has run out
 * of better ones, so a short query reads little of a large map.
 *
 * The search is in fast/jump_points.part.c, and the blocks in fast/bit_blocks.h. */
#include "fast/methods.h"

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    const struct terrain terrain = terrain_of(problem);
    result->path = "jps";
    if (!jump_points(&terrain, scratch, result))
        solve_terrain(&terrain, TILES_FIRST, scratch, result);
}

const struct solver solver_jps = {
    .name = "jps",
    .summary = "Jump point search on bitmaps, for game maps; it prepares nothing",
    .flags = SOLVER_VECTORS | SOLVER_DIAGONALS | SOLVER_OCTILE_ONLY | SOLVER_EQUAL_COSTS,
    .solve = solve,
};
