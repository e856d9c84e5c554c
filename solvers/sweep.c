/* Scripts and stored results know the vector solver by this name, and its paths by the instruction
 * set. */
#include "fast/choice.h"

extern const struct solver solver_tiles;
extern const struct solver solver_packed;

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    result->path = "packed";
    (choose_solver(problem) == CHOICE_TILES ? solver_tiles : solver_packed)
        .solve(problem, scratch, result);
}

const struct solver solver_sweep = {
    .name = "sweep",
    .summary = "Another name for auto, without costs of zero or terrain",
    .flags = SOLVER_CANONICAL | SOLVER_VECTORS | SOLVER_DELEGATES,
    .solve = solve,
};
