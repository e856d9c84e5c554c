/* The solvers that have a vector path, against the oracle, with nothing but libc, so that they can
 * be cross-built. Half of the mazes are terrain, and a quarter game maps. Usage: check CASES SEED
 */
#include "gen/cases.h"
#include "judge/answer/rules.h"
#include "judge/oracle/oracle.h"
#include "run/run.h"
#include "solvers/library/mazebench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

extern const struct solver solver_tiles, solver_auto, solver_jps, solver_hierarchy;

static bool is_right(const struct maze *maze, struct route route, struct route best)
{
    if (best.field) {
        bool is_same = true;
        for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
            is_same &= time_in_field(route, cell) == best.field[cell];
        return is_same;
    }
    if (route.time != best.time || best.time == UNREACHABLE)
        return route.time == best.time;
    if (!is_terrain(maze))
        return route.move_count == best.move_count &&
               (best.move_count == 0 || memcmp(route.moves, best.moves, best.move_count) == 0);
    struct maze from_its_start = *maze;
    from_its_start.query.start = maze->query.starts[route.which_start];
    uint64_t walked = 0;
    return judge_moves(&from_its_start, route.moves, route.move_count, &walked, NULL,
                       &(struct fault){0}) &&
           walked == best.time;
}

/* The library's tiles of doubles, against its search over whole costs. Halves add up exactly. */
static bool has_right_fractions(struct mazebench *context, const struct maze *maze)
{
    const size_t cells = maze_cells(maze);
    AUTO double *halves = xcalloc(3 * cells, sizeof *halves);
    double *fractions = halves + cells, *whole = fractions + cells;
    const struct mazebench_cell start = {maze->query.start / maze->grid.cols,
                                         maze->query.start % maze->grid.cols},
                                goal = {maze->query.goal / maze->grid.cols,
                                        maze->query.goal % maze->grid.cols};
    struct mazebench_grid grid = {sizeof grid,
                                  maze->grid.byte,
                                  maze->grid.rows,
                                  maze->grid.cols,
                                  8,
                                  cells % 2,
                                  .diagonal = cells % 3 ? 1.5 : 0};
    bool is_same = mazebench_find_distances(context, &grid, &start, 1, whole) == 0;
    for (size_t cell = 0; cell < cells; cell++)
        halves[cell] = maze->grid.byte[cell] / 2.0;
    grid.cost = halves;
    grid.cost_bits = 64;
    const struct mazebench_route *route = NULL;
    is_same &= mazebench_find_distances(context, &grid, &start, 1, fractions) == 0 &&
               mazebench_find_route(context, &grid, &start, 1, &goal, &route) == 0;
    for (size_t cell = 0; cell < cells; cell++)
        is_same &= 2 * fractions[cell] == whole[cell];
    return is_same && (route ? 2 * route->cost : INFINITY) == whole[maze->query.goal];
}

/* Emulation is slow, so after the first few thousand, most are small. */
static struct maze nth_maze(uint64_t seed, unsigned long index)
{
    struct prng prng = prng_stream(seed, index);
    uint32_t rarity = index < 2000 ? 1 : 100;
    uint32_t unused = 0, most = prng_one_in(&prng, rarity) ? 70 : prng_one_in(&prng, 12) ? 24 : 6;
    uint32_t rows = prng_between(&prng, 1, most), cols = prng_between(&prng, 1, most);
    struct maze maze =
        prng_one_in(&prng, 20 * rarity * rarity)
            ? edge_maze(default_problem(), &prng, &unused)
            : random_maze(default_problem(), &prng, rows, cols, SCOPE_SOLVERS, &unused);
    if (index % 4 == 1)
        fit_to_limits(&maze, LIMITING_FLAGS, prng_one_in(&prng, rarity) ? 200 : 0, &prng);
    if (index % 4 > 1)
        turn_to_terrain(&maze, SOLVER_ALL_TERRAIN, &prng);
    return maze;
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    unsigned long cases = strtoul(argv[1], NULL, 10), failed = 0, on_neon = 0;
    struct scratch scratch = scratch_create(SCRATCH_ARENA), kept = scratch;
    struct oracle oracle = {0};
    struct mazebench *context = mazebench_new();
    for (unsigned long i = 0; i < cases; i++) {
        struct maze maze = nth_maze(strtoul(argv[2], NULL, 10), i);
        oracle_solve(&oracle, &maze);
        struct route best = oracle_route(&oracle, &maze);
        const struct solver *solvers[] = {&solver_tiles, &solver_auto, &solver_jps,
                                          &solver_hierarchy};
        bool is_wrong = i % 4 == 0 && !has_right_fractions(context, &maze);
        if (is_wrong)
            printf("case %lu: the search over fractions is wrong\n", i);
        for (size_t which = 0; which < (i % 4 == 1 ? 4 : 2); which++) {
            struct solver_problem problem = problem_for(&maze, &(struct buffer){0});
            scratch_begin(&kept, &problem);
            problem.prepared =
                solvers[which]->prepare ? solvers[which]->prepare(&problem, &kept.api) : NULL;
            struct solver_result result = solve_with(solvers[which], &problem, &scratch);
            on_neon += which == 0 && strcmp(result.path, "neon") == 0;
            if (!is_right(&maze, route_of(&result, scratch.field, &maze), best)) {
                printf("case %lu, %ux%u: %s is wrong\n", i, maze.grid.rows, maze.grid.cols,
                       solvers[which]->name);
                is_wrong = true;
            }
        }
        failed += is_wrong;
        maze_free(&maze);
    }
    printf("tiles used NEON on %lu mazes\n%lu passed, %lu failed\n", on_neon, cases - failed,
           failed);
    return failed > 0 || on_neon <= cases / 2;
}
