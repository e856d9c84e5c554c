/* Calls whichever solver suits the maze and its ends; fast/choice.h has the rules. */
#include "fast/choice.h"
#include "fast/methods.h"

extern const struct solver solver_tiles;
extern const struct solver solver_packed;
extern const struct solver solver_dial;

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (solver_is_terrain(problem)) {
        const struct terrain terrain = terrain_of(problem);
        solve_terrain(&terrain, CORRIDORS_FIRST, scratch, result);
        return;
    }
    static const struct solver *const solvers[] = {[CHOICE_TILES] = &solver_tiles,
                                                   [CHOICE_PACKED] = &solver_packed,
                                                   [CHOICE_DIAL] = &solver_dial};
    const struct solver *chosen = solvers[choose_solver(problem)];
    chosen->solve(problem, scratch, result);
    result->path = chosen->name;
}

const struct solver solver_auto = {
    .name = "auto",
    .summary = "tiles; or another method in corridors, and dial where costs may be zero",
    .flags = SOLVER_CANONICAL | SOLVER_VECTORS | SOLVER_ZERO_COSTS | SOLVER_DELEGATES |
             SOLVER_ALL_TERRAIN,
    .solve = solve,
};
