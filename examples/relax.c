/* A solver to start from: mazebench fuzz --solver relax.c. It relaxes every cell again and again
 * until no time improves (Bellman-Ford), which is simple and, on winding mazes, slow. */
#include "solver.h"

#define NONE UINT32_MAX

static uint32_t neighbour(const struct solver_problem *maze, uint32_t cell, unsigned move)
{
    uint32_t row = cell / maze->cols + (move == SOLVER_DOWN) - (move == SOLVER_UP);
    uint32_t col = cell % maze->cols + (move == SOLVER_RIGHT) - (move == SOLVER_LEFT);
    return row < maze->rows && col < maze->cols ? row * maze->cols + col : NONE;
}

static void solve(const struct solver_problem *maze, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    uint32_t cells = maze->rows * maze->cols;
    uint32_t *time = scratch->alloc(scratch, cells * sizeof *time);
    uint8_t *back = scratch->alloc(scratch, cells), *moves = scratch->alloc(scratch, cells);
    for (uint32_t cell = 0; cell < cells; cell++)
        time[cell] = NONE;
    if (maze->cost[maze->start] != SOLVER_WALL)
        time[maze->start] = maze->cost[maze->start] - 1U;

    for (bool improved = true; improved;) {
        improved = false;
        for (uint32_t cell = 0; cell < cells; cell++) {
            for (unsigned move = 0; move < 4 && maze->cost[cell] != SOLVER_WALL; move++) {
                uint32_t from = neighbour(maze, cell, move);
                if (from != NONE && time[from] != NONE &&
                    time[from] + maze->cost[cell] < time[cell]) {
                    time[cell] = time[from] + maze->cost[cell];
                    back[cell] = (uint8_t)move;
                    improved = true;
                }
            }
        }
    }

    result->status = time[maze->goal] == NONE ? SOLVER_UNREACHABLE : SOLVER_FOUND;
    if (result->status == SOLVER_UNREACHABLE)
        return;
    uint32_t first = cells;
    for (uint32_t cell = maze->goal; cell != maze->start; cell = neighbour(maze, cell, back[cell]))
        moves[--first] = back[cell] ^ 2;
    result->time = time[maze->goal];
    result->moves = moves + first;
    result->move_count = cells - first;
}

const struct solver solver_relax = {
    .name = "relax",
    .summary = "relaxes every cell until nothing improves",
    .solve = solve,
};
