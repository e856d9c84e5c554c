/* The canonical route, read from the times that a search has left in its tiles. */
#ifndef SOLVERS_FAST_TILES_ROUTE_H
#define SOLVERS_FAST_TILES_ROUTE_H

#include "search.h"

struct walker {
    const struct tile *tile;
    size_t row, col; /* in the tile */
};

/* Takes the move if the cell that it leads to has this time. */
ALWAYS_INLINE bool step_back(struct walker *walker, unsigned move, uint32_t time)
{
    struct walker next = *walker;
    size_t *moved = move % 2 ? &next.col : &next.row;
    *moved += move < SOLVER_DOWN ? SIZE_MAX : 1;
    if (__builtin_expect(*moved >= SIDE, 0)) {
        *moved %= SIDE;
        next.tile = next.tile->beside[move];
        if (next.tile->base == 0)
            return false;
    }
    if (!has_time(next.tile, byte_of(next.row, next.col), time))
        return false;
    *walker = next;
    return true;
}

/* A move up or down asks for the maze's rows ahead, since each is a cache miss. */
static void walk_back(const struct search *search, struct solver_result *result)
{
    const struct solver_problem *problem = search->table.problem;
    struct solver_scratch *scratch = search->table.store.scratch;
    const uint8_t *cost = problem->cost + problem->goal, *start = problem->cost + problem->start;
    uint32_t room = most_moves(problem, result->time), time = search->best;
    uint8_t *end = (uint8_t *)scratch->alloc(scratch, room) + room, *moves = end;
    size_t cols = problem->cols;
    for (struct walker walker = {search->goal_tile, search->goal_row % SIDE,
                                 search->goal_col % SIDE};
         cost != start;) {
        time -= *cost;
        if (step_back(&walker, SOLVER_UP, time)) {
            cost -= cols;
            fetch((uintptr_t)cost - SIDE * cols);
            *--moves = SOLVER_DOWN;
        } else if (step_back(&walker, SOLVER_LEFT, time)) {
            cost--;
            *--moves = SOLVER_RIGHT;
        } else if (step_back(&walker, SOLVER_DOWN, time)) {
            cost += cols;
            fetch((uintptr_t)cost + SIDE * cols);
            *--moves = SOLVER_UP;
        } else {
            step_back(&walker, SOLVER_RIGHT, time);
            cost++;
            *--moves = SOLVER_LEFT;
        }
    }
    result->moves = moves;
    result->move_count = (uint32_t)(end - moves);
}

#endif
