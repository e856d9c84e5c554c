/* Calls whichever solver suits the maze and its ends; fast/choice.h has the rules. */
#include "fast/choice.h"
#include "fast/methods.h"

extern const struct solver solver_tiles;
extern const struct solver solver_packed;
extern const struct solver solver_dial;

static void call(const struct solver *solver, const struct solver_problem *problem,
                 struct solver_scratch *scratch, struct solver_result *result)
{
    solver->solve(problem, scratch, result);
    result->path = solver->name;
}

static void by_dead_ends(const struct solver_problem *problem, struct solver_scratch *scratch,
                         struct solver_result *result)
{
    struct solver_problem rest = *problem;
    rest.cost = fill_dead_ends(problem, scratch, result);
    if (rest.cost)
        solver_packed.solve(&rest, scratch, result);
    result->path = "dead-ends";
}

static void by_corridors(const struct solver_problem *problem, struct solver_scratch *scratch,
                         struct solver_result *result)
{
    result->path = "corridors";
    if (solve_plain(problem, corridors, scratch, result))
        return;
    scratch->release(scratch);
    call(&solver_tiles, problem, scratch, result);
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    if (solver_is_terrain(problem)) {
        const struct terrain terrain = terrain_of(problem);
        solve_terrain(&terrain, ANY_METHOD, scratch, result);
        return;
    }
    static const struct solver *const solvers[] = {[CHOICE_TILES] = &solver_tiles,
                                                   [CHOICE_PACKED] = &solver_packed,
                                                   [CHOICE_DIAL] = &solver_dial};
    const enum choice choice = choose_solver(problem);
    if (choice == CHOICE_DEAD_ENDS)
        by_dead_ends(problem, scratch, result);
    else if (choice == CHOICE_CORRIDORS)
        by_corridors(problem, scratch, result);
    else
        call(solvers[choice], problem, scratch, result);
}

const struct solver solver_auto = {
    .name = "auto",
    .summary = "tiles; or another method on game maps, in corridors and where costs may be zero",
    .flags = SOLVER_CANONICAL | SOLVER_VECTORS | SOLVER_ZERO_COSTS | SOLVER_DELEGATES |
             SOLVER_ALL_TERRAIN,
    .solve = solve,
};
