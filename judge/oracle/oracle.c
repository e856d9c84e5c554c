#include "judge/oracle/oracle.h"

#include <stdlib.h>
#include <string.h>

#define NONE UINT32_MAX

/* A queue for each cost, threaded through `link`. Cells of one cost join in order of time, so each
 * queue stays sorted by itself. */
struct queues {
    uint32_t head[SOLVER_MAX_COST + 1], tail[SOLVER_MAX_COST + 1];
    uint32_t waiting, reached;
};

static inline void reach(struct oracle *oracle, struct queues *queues, const struct maze *maze,
                         uint32_t cell, uint32_t from_time)
{
    if (maze->cost[cell] == COST_WALL || oracle->time[cell] != UNREACHABLE)
        return;
    uint32_t cost = entry_time(maze->cost[cell]);
    if (oracle->rank)
        oracle->rank[cell] = queues->reached++;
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
    reach(oracle, &queues, maze, maze->start,
          time_at_start(maze) - entry_time(maze->cost[maze->start]));
    while (queues.waiting > 0) {
        uint32_t now = UNREACHABLE, *head = NULL;
        for (int cost = 0; cost <= SOLVER_MAX_COST; cost++) {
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

/* From a cell that costs nothing: to a neighbour of the same time and a lower rank, or NO_MOVE. */
static unsigned move_to_earlier(const struct maze *maze, const uint32_t *time, const uint32_t *rank,
                                struct place place)
{
    uint32_t cell = maze_cell(maze, place);
    for (unsigned move = 0; move < NO_MOVE; move++) {
        struct place beside = place_after(place, move);
        if (maze_holds(maze, beside) && time[maze_cell(maze, beside)] == time[cell] &&
            rank[maze_cell(maze, beside)] < rank[cell])
            return move;
    }
    return NO_MOVE;
}

bool field_is_proven(const struct maze *maze, const uint32_t *time, const uint32_t *rank)
{
    bool proven = true;
    unsigned move = 0;
    uint32_t at_start = time_at_start(maze);
    for (uint32_t row = 0, cell = 0; row < maze->rows; row++) {
        for (uint32_t col = 0; col < maze->cols; col++, cell++) {
            struct place place = {row, col};
            uint8_t cost = maze->cost[cell];
            uint32_t best = best_neighbour(maze, time, place, &move);
            uint32_t due = best == UNREACHABLE ? best : best + entry_time(cost);
            due = cell == maze->start ? at_start : due;
            proven &= time[cell] == (cost == COST_WALL ? UNREACHABLE : due);
            if (cost == SOLVER_ZERO && cell != maze->start && best != UNREACHABLE)
                proven &= rank && move_to_earlier(maze, time, rank, place) != NO_MOVE;
        }
    }
    return proven;
}

uint32_t oracle_solve(struct oracle *oracle, const struct maze *maze)
{
    size_t cells = maze_cells(maze);
    if (!oracle->time || cells > oracle->capacity) {
        oracle_free(oracle);
        oracle->time = (uint32_t *)xalloc_large(cells * sizeof *oracle->time);
        oracle->link = (uint32_t *)xalloc_large(cells * sizeof *oracle->link);
        oracle->capacity = cells;
    }
    if (!oracle->rank && maze->problem->has_zero_costs)
        oracle->rank = (uint32_t *)xalloc_large(oracle->capacity * sizeof *oracle->rank);
    memset(oracle->time, 0xFF, cells * sizeof *oracle->time);
    flood(oracle, maze);
    if (!field_is_proven(maze, oracle->time, oracle->rank))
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
        if (maze->cost[maze_cell(maze, at)] == SOLVER_ZERO)
            back = move_to_earlier(maze, oracle->time, oracle->rank, at);
        else
            best_neighbour(maze, oracle->time, at, &back);
        at = place_after(at, back);
        *--moves = (uint8_t)(back ^ 2);
        route.move_count++;
    }
    route.moves = moves;
    return route;
}

/* Every start has the same cost, so the nearest is the first that a search from the goal reaches.
 */
void choose_nearest_start(struct maze *maze)
{
    if (!maze->symbol || !maze->problem->has_several_starts)
        return;
    struct maze reversed = *maze;
    reversed.start = maze->goal;
    struct oracle oracle = {0};
    oracle_solve(&oracle, &reversed);
    uint32_t nearest = maze->start;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (oracle.time[cell] < oracle.time[nearest] && is_further_start(maze, cell))
            nearest = cell;
    maze_set_symbol(maze, maze->start, maze->problem->start);
    maze_set_symbol(maze, nearest, 0);
    maze->start = nearest;
    oracle_free(&oracle);
}

void oracle_free(struct oracle *oracle)
{
    free(oracle->time);
    free(oracle->link);
    free(oracle->rank);
    *oracle = (struct oracle){0};
}
