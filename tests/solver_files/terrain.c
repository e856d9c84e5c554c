/* A slow solver for all of terrain, which relaxes every cell until nothing changes. Define one of
 * CUTS_CORNERS, SHORT_TIMES, FIRST_START_ONLY and LEAVES_WALLS to plant that fault. */
#include "solver.h"

static const int down[] = {-1, 0, 1, 0, -1, 1, 1, -1}, right[] = {0, -1, 0, 1, -1, -1, 1, 1};

static uint64_t cost_of(const struct solver_problem *problem, int64_t row, int64_t col)
{
    if (row < 0 || col < 0 || row >= problem->rows || col >= problem->cols)
        return SOLVER_WALL;
    int64_t cell = row * problem->cols + col;
    return problem->wide_cost ? problem->wide_cost[cell] : problem->cost[cell] % SOLVER_ZERO;
}

/* The time of a move into a cell, or 0 if it is not allowed. */
static uint64_t step_into(const struct solver_problem *problem, uint32_t cell, int move)
{
    int64_t row = cell / problem->cols, col = cell % problem->cols;
    bool passes = problem->cuts_corners || (cost_of(problem, row - down[move], col) &&
                                            cost_of(problem, row, col - right[move]));
#ifdef CUTS_CORNERS
    passes = true;
#endif
    if (!passes || !cost_of(problem, row - down[move], col - right[move]))
        return 0;
    return cost_of(problem, row, col) * (move >= 4           ? problem->diagonal
                                         : problem->diagonal ? problem->straight
                                                             : 1);
}

static uint32_t cell_before(const struct solver_problem *problem, uint32_t cell, int move)
{
    return cell - (uint32_t)down[move] * problem->cols - (uint32_t)right[move];
}

static bool relax(const struct solver_problem *problem, uint64_t *time, uint8_t *way_in,
                  uint32_t cell)
{
    uint64_t was = time[cell];
    for (int move = 0; move < 8; move++) {
        uint64_t step = step_into(problem, cell, move);
        uint64_t before = step ? time[cell_before(problem, cell, move)] : SOLVER_NEVER;
        if (before != SOLVER_NEVER && before + step < time[cell]) {
            time[cell] = before + step;
            way_in[cell] = (uint8_t)move;
        }
    }
    return time[cell] != was;
}

static void fill(const struct solver_problem *problem, uint64_t *time, uint8_t *way_in)
{
    uint32_t cells = problem->rows * problem->cols,
             starts = problem->starts ? problem->start_count : 1;
#ifdef FIRST_START_ONLY
    starts = 1;
#endif
    for (uint32_t cell = 0; cell < cells; cell++) {
#ifdef LEAVES_WALLS
        if (problem->field && !cost_of(problem, cell / problem->cols, cell % problem->cols))
            continue;
#endif
        time[cell] = SOLVER_NEVER;
    }
    for (uint32_t i = 0; i < starts; i++) {
        uint32_t start = problem->starts ? problem->starts[i] : problem->start;
        if (cost_of(problem, start / problem->cols, start % problem->cols))
            time[start] = 0;
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 0; i < 2 * cells; i++)
            changed |= relax(problem, time, way_in, i < cells ? i : 2 * cells - 1 - i);
    }
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    size_t cells = (size_t)problem->rows * problem->cols;
    uint64_t *time =
        problem->field ? problem->field : scratch->alloc(scratch, cells * sizeof *time);
    uint8_t *way_in = scratch->alloc(scratch, cells),
            *moves = (uint8_t *)scratch->alloc(scratch, cells) + cells;
    fill(problem, time, way_in);
    result->status =
        problem->field || time[problem->goal] != SOLVER_NEVER ? SOLVER_FOUND : SOLVER_UNREACHABLE;
    if (problem->field || result->status != SOLVER_FOUND)
        return;
    for (result->start = problem->goal; time[result->start] > 0; result->move_count++) {
        *--moves = way_in[result->start];
        result->start = cell_before(problem, result->start, *moves);
    }
    result->moves = moves;
    if (solver_is_terrain(problem))
        result->long_time = time[problem->goal];
    else
        result->time = (uint32_t)time[problem->goal] + problem->cost[problem->start] - 1;
#ifdef SHORT_TIMES
    result->long_time = (uint32_t)result->long_time;
#endif
}

const struct solver solver_terrain = {
    .name = "terrain", .flags = SOLVER_ALL_TERRAIN, .solve = solve};
