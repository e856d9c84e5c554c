/* A solver to start from: mazebench fuzz --solver relax.c. It takes the cells in order of time,
 * from a list for each second, and relaxes their neighbours (Dial's algorithm). */
#include "solver.h"

#define NONE UINT32_MAX
/* No waiting cell is further ahead than the costliest move, so the lists can go round. */
#define LISTS (SOLVER_MAX_COST + 1)

static uint32_t neighbour(const struct solver_problem *maze, uint32_t cell, unsigned move)
{
    uint32_t row = cell / maze->cols + (move == SOLVER_DOWN) - (move == SOLVER_UP);
    uint32_t col = cell % maze->cols + (move == SOLVER_RIGHT) - (move == SOLVER_LEFT);
    return row < maze->rows && col < maze->cols ? row * maze->cols + col : NONE;
}

/* Fills in each cell's best time, and the move that leads back from it. A cell costs the same from
 * every side, so the first time that it is offered is the best. */
static void relax(const struct solver_problem *maze, uint32_t *time, uint8_t *back, uint32_t *after)
{
    uint32_t first[LISTS], waiting = 1, now = maze->cost[maze->start] - 1U;
    for (unsigned list = 0; list < LISTS; list++)
        first[list] = list == now ? maze->start : NONE;
    time[maze->start] = now;
    after[maze->start] = NONE;
    for (; waiting > 0; first[now++ % LISTS] = NONE) {
        for (uint32_t cell = first[now % LISTS]; cell != NONE; cell = after[cell], waiting--) {
            for (unsigned move = 0; move < 4; move++) {
                uint32_t next = neighbour(maze, cell, move);
                if (next == NONE || maze->cost[next] == SOLVER_WALL || time[next] != NONE)
                    continue;
                time[next] = now + maze->cost[next];
                back[next] = (uint8_t)(move ^ 2);
                after[next] = first[time[next] % LISTS];
                first[time[next] % LISTS] = next;
                waiting++;
            }
        }
    }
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
        relax(maze, time, back, scratch->alloc(scratch, cells * sizeof(uint32_t)));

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
    .summary = "relaxes cells in order of time",
    .solve = solve,
};
