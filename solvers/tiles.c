/* A best-first search over tiles of 16x16 cells, each relaxed whole in vector registers.
 *
 * A tile is made when the front first touches it, so the work and the memory follow the query and
 * not the maze. docs/solvers.md explains the method; the parts are in fast/tiles/, and those for
 * terrain in fast/wide/. */
#include "fast/choice.h"
#include "fast/methods.h"

extern const struct solver solver_packed;

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (solver_is_terrain(problem)) {
        const struct terrain terrain = terrain_of(problem);
        solve_terrain(&terrain, TILES_FIRST, scratch, result);
        return;
    }
#ifdef HAS_VECTORS
    if (tiles_can_run(problem) && ends_are_open(problem)) {
        result->path = VECTOR_NAME;
        /* A cost out of range leaves no status. */
        solve_plain(problem, byte_tiles, scratch, result);
        return;
    }
#endif
    result->path = "packed";
    solver_packed.solve(problem, scratch, result);
}

const struct solver solver_tiles = {
    .name = "tiles",
    .summary = "Best-first search over 16x16 tiles, each relaxed in vector registers",
    .flags = SOLVER_CANONICAL | SOLVER_VECTORS | SOLVER_ALL_TERRAIN,
    .solve = solve,
};
