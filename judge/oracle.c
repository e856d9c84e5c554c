#include "judge/oracle.h"

#include <stdlib.h>
#include <string.h>

#define NONE UINT32_MAX

/* A queue for each cost, threaded through `link`. Cells of one cost join in order of time, so each
 * queue stays sorted by itself. */
struct queues {
    uint32_t head[SOLVER_MAX_COST + 1], tail[SOLVER_MAX_COST + 1];
    uint32_t waiting;
};

static inline void reach(struct oracle *oracle, struct queues *queues, const struct maze *maze,
                         uint32_t cell, uint32_t from_time)
{
    uint8_t cost = maze->cost[cell];
    if (cost == COST_WALL || oracle->time[cell] != UNREACHABLE)
        return;
    oracle->time[cell] = from_time + cost;
    oracle->link[cell] = NONE;
    if (queues->head[cost] == NONE)
        queues->head[cost] = cell;
    else
        oracle->link[queues->tail[cost]] = cell;
    queues->tail[cost] = cell;
    queues->waiting++;
}

static void flood(struct oracle *oracle, const struct maze *maze)
{
    struct queues queues = {.waiting = 0};
    memset(queues.head, 0xFF, sizeof queues.head);
    uint32_t cols = maze->cols, cells = maze_cells(maze);
    reach(oracle, &queues, maze, maze->start, UINT32_MAX); /* -1: the start is not walked into */
    while (queues.waiting > 0) {
        uint32_t now = UNREACHABLE, *head = NULL;
        for (int cost = 1; cost <= SOLVER_MAX_COST; cost++) {
            if (queues.head[cost] != NONE && oracle->time[queues.head[cost]] < now) {
                head = &queues.head[cost];
                now = oracle->time[*head];
            }
        }
        while (head && *head != NONE && oracle->time[*head] == now) {
            uint32_t cell = *head, col = cell % cols;
            *head = oracle->link[cell];
            queues.waiting--;
            if (cell >= cols)
                reach(oracle, &queues, maze, cell - cols, now);
            if (col > 0)
                reach(oracle, &queues, maze, cell - 1, now);
            if (col + 1 < cols)
                reach(oracle, &queues, maze, cell + 1, now);
            if (cell + cols < cells)
                reach(oracle, &queues, maze, cell + cols, now);
        }
    }
}

/* Returns the earliest neighbour's time, and in `move` the first move that leads to one. */
static inline uint32_t best_neighbour(const struct maze *maze, const uint32_t *time,
                                      struct place place, unsigned *move)
{
    uint32_t best = UNREACHABLE;
    for (unsigned way = SOLVER_UP; way <= SOLVER_RIGHT; way++) {
        struct place beside = place_after(place, way);
        uint32_t there = maze_holds(maze, beside) ? time[maze_cell(maze, beside)] : UNREACHABLE;
        *move = there < best ? way : *move;
        best = there < best ? there : best;
    }
    return best;
}

bool field_is_proven(const struct maze *maze, const uint32_t *time)
{
    bool proven = true;
    unsigned move = 0;
    for (uint32_t row = 0, cell = 0; row < maze->rows; row++) {
        for (uint32_t col = 0; col < maze->cols; col++, cell++) {
            uint32_t best = best_neighbour(maze, time, (struct place){row, col}, &move);
            uint32_t cost = maze->cost[cell], due = best == UNREACHABLE ? best : best + cost;
            due = cell == maze->start ? cost - 1 : due;
            proven &= time[cell] == (cost == COST_WALL ? UNREACHABLE : due);
        }
    }
    return proven;
}

uint32_t oracle_solve(struct oracle *oracle, const struct maze *maze)
{
    size_t cells = maze_cells(maze);
    if (!oracle->time || cells > oracle->capacity) {
        oracle_free(oracle);
        oracle->time = xalloc_large(cells * sizeof *oracle->time);
        oracle->link = xalloc_large(cells * sizeof *oracle->link);
        oracle->capacity = cells;
    }
    memset(oracle->time, 0xFF, cells * sizeof *oracle->time);
    flood(oracle, maze);
    if (!field_is_proven(maze, oracle->time))
        die("the harness has failed: its oracle's times for a %ux%u maze do not check out",
            maze->rows, maze->cols);
    return oracle->time[maze->goal];
}

struct route oracle_route(struct oracle *oracle, const struct maze *maze)
{
    struct route route = {.time = oracle->time[maze->goal]};
    if (route.time == UNREACHABLE)
        return route;
    uint8_t *moves = (uint8_t *)oracle->link + maze_cells(maze);
    for (struct place at = maze_place(maze, maze->goal); maze_cell(maze, at) != maze->start;) {
        unsigned back = 0;
        best_neighbour(maze, oracle->time, at, &back);
        at = place_after(at, back);
        *--moves = (uint8_t)(back ^ 2);
        route.move_count++;
    }
    route.moves = moves;
    return route;
}

void oracle_free(struct oracle *oracle)
{
    free(oracle->time);
    free(oracle->link);
    *oracle = (struct oracle){0};
}
