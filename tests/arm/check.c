/* The canonical solvers against the oracle, with nothing but libc, so that it can be cross-built.
 * Usage: check CASES */
#include "gen/random_maze.h"
#include "judge/oracle/oracle.h"
#include "run/registry.h"
#include "run/scratch.h"
#include "stress/fuzz/edge_mazes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool agrees(const struct solver *solver, const struct maze *maze, struct route best,
                   struct scratch *scratch, unsigned long *on_neon)
{
    struct solver_problem problem = problem_for(maze);
    struct solver_result result = solve_with(solver, &problem, scratch);
    struct route route = route_of(&result, maze);
    *on_neon +=
        solver->flags == (SOLVER_CANONICAL | SOLVER_VECTORS) && strcmp(result.path, "neon") == 0;
    if (route.time != best.time)
        return false;
    return !(solver->flags & SOLVER_CANONICAL) ||
           (route.move_count == best.move_count &&
            (best.move_count == 0 || memcmp(route.moves, best.moves, best.move_count) == 0));
}

int main(int argc, char **argv)
{
    unsigned long cases = argc > 1 ? strtoul(argv[1], NULL, 10) : 0, failed = 0, on_neon = 0;
    struct scratch scratch = scratch_create(SCRATCH_CHECKED);
    struct oracle oracle = {0};
    for (unsigned long i = 0; i < cases; i++) {
        struct prng prng = prng_stream(1, i);
        uint32_t unused = 0, rows = prng_between(&prng, 1, 70), cols = prng_between(&prng, 1, 70);
        struct maze maze =
            i % 20 ? random_maze(default_problem(), &prng, rows, cols, SCOPE_SOLVERS, &unused)
                   : edge_maze(default_problem(), &prng, &unused);
        oracle_solve(&oracle, &maze);
        struct route best = oracle_route(&oracle, &maze);
        bool all_agree = true;
        for (const struct solver *const *solver = all_solvers; *solver; solver++) {
            if (agrees(*solver, &maze, best, &scratch, &on_neon))
                continue;
            printf("case %lu, %ux%u: %s is wrong\n", i, maze.rows, maze.cols, (*solver)->name);
            all_agree = false;
        }
        failed += !all_agree;
        maze_free(&maze);
    }
    printf("tiles used NEON on %lu mazes\n%lu passed, %lu failed\n", on_neon, cases - failed,
           failed);
    return failed > 0 || on_neon <= cases / 2;
}
