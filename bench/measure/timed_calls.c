#include "bench/measure/timed_calls.h"

#include "core/clock.h"

#include <math.h>

struct timed_mazes timed_mazes_for(const struct batch *batch, const struct expectation *expected,
                                   struct scratch *scratch)
{
    struct timed_mazes mazes = {xcalloc(batch->count, sizeof *mazes.maze), batch->count};
    for (size_t i = 0; i < batch->count; i++) {
        const struct maze *maze = &batch->maze[i];
        uint64_t time = expected[i].time;
        scratch_reserve_field(scratch, maze->query.rules.wants_field ? maze_cells(maze) : 0);
        mazes.maze[i].problem = problem_for(maze, &mazes.maze[i].costs);
        mazes.maze[i].time = time == UNREACHABLE ? time : time - solver_time_shift(maze);
    }
    return mazes;
}

struct timed_calls time_calls(const struct solver *solver, struct timed_mazes mazes, size_t first,
                              uint64_t calls, struct scratch *scratch)
{
    size_t wrong = SIZE_MAX, i = first;
    double cpu = cpu_now(), real = wall_now();
    for (uint64_t call = 0; call < calls; call++) {
        const struct solver_problem *problem = &mazes.maze[i].problem;
        struct solver_result result = solve_with(solver, problem, scratch);
        uint64_t time = problem->field                  ? scratch->field[problem->goal]
                        : result.status != SOLVER_FOUND ? UNREACHABLE
                        : solver_is_terrain(problem)    ? result.long_time
                                                        : result.time;
        wrong = time == mazes.maze[i].time ? wrong : i;
        i = i + 1 < mazes.count ? i + 1 : 0;
    }
    real = wall_now() - real;
    cpu = cpu_now() - cpu;
    return (struct timed_calls){fmax(real, 1e-9) / (double)calls, fmax(cpu, 1e-9) / (double)calls,
                                wrong};
}

bool set_unsteady(struct fault *fault)
{
    return fault_set(fault, VERDICT_WRONG_ANSWER, "unsteady",
                     "its answer was right at first, and changed when it was asked again");
}
