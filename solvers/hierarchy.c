/* A contraction hierarchy on a game map's corners. It prepares the map once, for many queries.
 *
 * Best routes bend only at the corners of walls, so the map becomes a graph of corners, with a link
 * between each two that see each other. The corners are then removed one by one, the least useful
 * first. Where a best route led through a removed corner, a shortcut joins its two neighbours. The
 * order of removal ranks the corners, and between any two some best route now climbs in rank and
 * then descends.
 *
 * So a query searches upwards from both ends, and meets a hundred or so corners where a plain
 * search meets thousands of cells. A shortcut remembers the two links that it stands for, which
 * gives the route back. Among scattered walls the corners are too many; preparing then gives up,
 * and queries get an ordinary search.
 *
 * The parts are in fast/: corners.h, contraction.part.c and upward.part.c. */
#include "fast/hierarchy.h"

static const void *prepare(const struct solver_problem *problem, struct solver_scratch *scratch)
{
    const struct terrain terrain = terrain_of(problem);
    return build_hierarchy(&terrain, scratch);
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    const struct terrain terrain = terrain_of(problem);
    solve_prepared(problem->prepared, &terrain, scratch, result);
}

const struct solver solver_hierarchy = {
    .name = "hierarchy",
    .summary = "A contraction hierarchy on a game map's corners; it prepares the map",
    .flags = SOLVER_DIAGONALS | SOLVER_OCTILE_ONLY | SOLVER_EQUAL_COSTS,
    .solve = solve,
    .prepare = prepare,
};
