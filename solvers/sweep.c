/* Relaxes whole anti-diagonals with AVX2, sixteen cells at a time, until nothing improves.
 *
 * Where one lane would work alone (corridors, thin mazes), where the work passes a linear budget,
 * and where there is no AVX2, it hands over to the packed search. docs/sweep.md explains the
 * method; the parts are in sweep/: layout, kernel and schedule, and their helpers. */
#include "common/grid.h"

extern const struct solver solver_packed;

#if defined(__x86_64__) && defined(__GNUC__)
#include "sweep/probe.h"
#include "sweep/schedule.h"

static void walk_back(const struct sweep *sweep, struct solver_scratch *scratch,
                      struct solver_result *result)
{
    static const uint32_t row_step[4] = {UINT32_MAX, 0, 1, 0}, col_step[4] = {0, UINT32_MAX, 0, 1};
    const struct solver_problem *problem = sweep->problem;
    uint32_t cols = problem->cols, row = problem->goal / cols, col = problem->goal % cols;
    uint32_t time = result->time, room = most_moves(problem, time), first = room;
    uint8_t *moves = scratch->alloc(scratch, room);
    while (row * cols + col != problem->start) {
        time -= problem->cost[row * cols + col];
        unsigned back = SOLVER_UP;
        while (back < SOLVER_RIGHT &&
               sweep_time(sweep, row + row_step[back], col + col_step[back]) != time)
            back++;
        row += row_step[back];
        col += col_step[back];
        moves[--first] = (uint8_t)(back ^ 2);
    }
    result->moves = moves + first;
    result->move_count = room - first;
}

/* Returns false, with the scratch memory given back, if the packed search has to do the job. */
AVX2 static bool solve_by_sweeping(const struct solver_problem *problem,
                                   struct solver_scratch *scratch, struct solver_result *result)
{
    if (!worth_sweeping(problem))
        return false;
    struct sweep sweep;
    sweep_init(&sweep, problem, scratch);
    bool finished = sweep_run(&sweep);
    result->expanded = sweep.relaxed * LANES;
    result->queued = sweep.visits;
    result->path = finished ? "avx2" : "avx2+packed";
    if (!finished) {
        scratch->release(scratch);
        return false;
    }
    uint32_t time =
        sweep_time(&sweep, problem->goal / problem->cols, problem->goal % problem->cols);
    result->status = time == UINT32_MAX ? SOLVER_UNREACHABLE : SOLVER_FOUND;
    if (result->status == SOLVER_FOUND) {
        result->time = time;
        if (!problem->time_only)
            walk_back(&sweep, scratch, result);
    }
    return true;
}

static bool try_sweeping(const struct solver_problem *problem, struct solver_scratch *scratch,
                         struct solver_result *result)
{
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && solve_by_sweeping(problem, scratch, result);
}
#else
#define try_sweeping(problem, scratch, result) false
#endif

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    result->path = "packed";
    if (problem->no_vectors || !ends_are_open(problem) || !try_sweeping(problem, scratch, result))
        solver_packed.solve(problem, scratch, result);
}

const struct solver solver_sweep = {
    .name = "sweep",
    .summary = "AVX2 relaxation of whole anti-diagonals; hands corridors to packed",
    .flags = SOLVER_CANONICAL | SOLVER_VECTORS,
    .solve = solve,
};
