/* A*, run from the goal back to the start, so that its parent links read off the route in order.
 *
 * The estimate is the Manhattan distance, which never exceeds the time still needed. Cells leave
 * the heap by estimate and not by time, so a cell can be reached again by a better way: it is
 * then queued again, and the stale entry is skipped. The route is optimal but not canonical. */
#include "common/min_heap.h"

#include <stdlib.h>

/* A cell's byte: its cost, the move towards the goal once reached, and two flags. */
enum { COST = 15, MOVE_SHIFT = 4, REACHED = 64, CLOSED = 128 };

struct search {
    struct padded grid;
    uint8_t *state;
    uint32_t *time; /* from entering the cell to the end; junk until REACHED */
    uint32_t cols;
    struct min_heap open;
    struct solver_scratch *scratch;
    uint64_t queued;
};

/* A cell as seen from the start. */
struct offset {
    int32_t down, right;
};

/* A key holds the estimate, then the rows and the columns still to go, then their two signs. So of
 * equal estimates the cell nearer to the start leaves first, whichever way the search runs, and
 * open ground is crossed without widening. */
enum { SIGN_BITS = 2, PLACE_BITS = 31 };

static inline uint64_t key_of(const struct search *search, uint32_t time, struct offset at)
{
    uint64_t rows = (uint32_t)abs(at.down), cols = (uint32_t)abs(at.right);
    return (time + rows + cols) << PLACE_BITS | (rows * search->cols + cols) << SIGN_BITS |
           (uint64_t)(at.down < 0) << 1 | (at.right < 0);
}

static inline struct offset offset_in(const struct search *search, uint64_t key)
{
    uint32_t place = (uint32_t)(key & INT32_MAX) >> SIGN_BITS;
    int32_t rows = (int32_t)(place / search->cols), cols = (int32_t)(place % search->cols);
    return (struct offset){key & 2 ? -rows : rows, key & 1 ? -cols : cols};
}

FOR_EACH_CALLER void offer(struct search *search, uint32_t cell, struct offset at,
                           uint32_t time_after, unsigned move)
{
    uint8_t state = search->state[cell];
    uint32_t time = time_after + (state & COST);
    if (state == SOLVER_WALL || (state >= REACHED && search->time[cell] <= time))
        return;
    search->state[cell] = (uint8_t)((state & COST) | move << MOVE_SHIFT | REACHED);
    search->time[cell] = time;
    min_heap_push(&search->open, search->scratch, key_of(search, time, at));
    search->queued++;
}

FOR_EACH_CALLER void read_route(const struct search *search, const struct solver_problem *problem,
                                struct solver_result *result)
{
    uint8_t *moves = search->scratch->alloc(search->scratch, most_moves(problem, result->time));
    uint32_t count = 0;
    for (uint32_t at = search->grid.start; at != search->grid.goal; count++) {
        moves[count] = search->state[at] >> MOVE_SHIFT & 3;
        at += search->grid.step[moves[count]];
    }
    result->moves = moves;
    result->move_count = count;
}

FOR_EACH_CALLER void search_back(const struct solver_problem *problem,
                                 struct solver_scratch *scratch, struct solver_result *result,
                                 bool counts)
{
    const struct padded grid = padded_grid(problem);
    const uint32_t cols = problem->cols;
    struct search search = {
        .grid = grid,
        .state = padded_costs(&grid, problem, scratch),
        .time = scratch->alloc(scratch, grid.size * sizeof *search.time),
        .cols = cols,
        .open = min_heap_create(scratch),
        .scratch = scratch,
    };
    struct offset at = {(int32_t)(problem->goal / cols) - (int32_t)(problem->start / cols),
                        (int32_t)(problem->goal % cols) - (int32_t)(problem->start % cols)};
    offer(&search, grid.goal, at, 0, 0);
    while (search.open.count > 0 && search.state[grid.start] < CLOSED) {
        at = offset_in(&search, min_heap_pop(&search.open));
        uint32_t cell = grid.start + (uint32_t)at.down * grid.stride + (uint32_t)at.right;
        if (search.state[cell] & CLOSED)
            continue;
        search.state[cell] |= CLOSED;
        result->expanded++;
        for (unsigned move = 0; move < 4; move++) {
            struct offset next = {at.down + (move == SOLVER_DOWN) - (move == SOLVER_UP),
                                  at.right + (move == SOLVER_RIGHT) - (move == SOLVER_LEFT)};
            offer(&search, cell + grid.step[move], next, search.time[cell], move ^ 2);
        }
    }
    result->queued = search.queued;
    result->steps = counts ? search.open.sift_steps : 0;
    result->step_name = "sift steps";
    if (search.state[grid.start] < CLOSED)
        return;
    result->status = SOLVER_FOUND;
    result->time = search.time[grid.start] - 1;
    if (!problem->time_only)
        read_route(&search, problem, result);
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    if (problem->counts_steps)
        search_back(problem, scratch, result, true);
    else
        search_back(problem, scratch, result, false);
}

const struct solver solver_astar = {
    .name = "astar",
    .summary = "A* from the goal back to the start, by Manhattan distance",
    .solve = solve,
};
