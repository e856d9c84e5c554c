/* A best-first search over tiles of 16x16 cells, each relaxed whole in vector registers.
 *
 * A tile is made when the front first touches it, so the work and the memory follow the query and
 * not the maze. docs/solvers.md explains the method; the parts are in fast/tiles/, and those for
 * terrain in fast/wide/. */
#include "fast/choice.h"
#include "fast/methods.h"

extern const struct solver solver_packed;

#ifdef HAS_VECTORS
#include "fast/tiles/route.h"

/* A cost out of range leaves the result without a status. */
VECTOR_CODE static void solve_by_tiles(const struct solver_problem *problem,
                                       struct solver_scratch *scratch, struct solver_result *result)
{
    struct search search;
    result->path = VECTOR_NAME;
    if (!search_begin(&search, problem, scratch) || !search_run(&search))
        return;
    result->expanded = search.visits * SIDE * SIDE;
    result->queued = search.queued;
    result->status = search.best == UINT32_MAX ? SOLVER_UNREACHABLE : SOLVER_FOUND;
    if (result->status == SOLVER_UNREACHABLE)
        return;
    result->time = search.best - HEAD_START;
    if (!problem->time_only)
        walk_back(&search, result);
}
#endif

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
        solve_by_tiles(problem, scratch, result);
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
