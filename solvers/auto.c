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
        solve_terrain(&terrain, ANY_METHOD, scratch, result);
        return;
    }
    const enum choice choice = choose_solver(problem);
#ifdef HAS_VECTORS
    if (choice == CHOICE_DEAD_ENDS) {
        struct solver_problem rest = *problem;
        rest.cost = fill_dead_ends(problem, scratch, result);
        if (rest.cost)
            solver_packed.solve(&rest, scratch, result);
        result->path = "dead-ends";
        return;
    }
#endif
    if (choice == CHOICE_CORRIDORS) {
        result->path = "corridors";
        if (solve_plain(problem, corridors, scratch, result))
            return;
        scratch->release(scratch);
    }
    static const struct solver *const solvers[] = {[CHOICE_TILES] = &solver_tiles,
                                                   [CHOICE_CORRIDORS] = &solver_tiles,
                                                   [CHOICE_PACKED] = &solver_packed,
                                                   [CHOICE_DIAL] = &solver_dial};
    solvers[choice]->solve(problem, scratch, result);
    result->path = solvers[choice]->name;
}

const struct solver solver_auto = {
    .name = "auto",
    .summary = "tiles; or another method on game maps, in corridors and where costs may be zero",
    .flags = SOLVER_CANONICAL | SOLVER_VECTORS | SOLVER_ZERO_COSTS | SOLVER_DELEGATES |
             SOLVER_ALL_TERRAIN,
    .solve = solve,
};
