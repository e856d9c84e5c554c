/* A*, from the start to the goal.
 *
 * The estimate is the Manhattan distance, which never exceeds the time still needed. Cells leave
 * the heap by estimate and not by time, so a cell can be reached again by a better way: it is
 * then queued again, and the stale entry is skipped. The route is optimal but not canonical.
 * Terrain takes the general form of the search, which is in common/best_first.h. */
#include "common/best_first.h"
#include "common/min_heap.h"

/* A cell's byte: its cost, the move that reached it, and two flags. */
enum { COST = 15, MOVE_SHIFT = 4, REACHED = 64, CLOSED = 128 };

struct search {
    struct padded grid;
    uint8_t *state;
    uint32_t *time; /* the costs from the start to the cell, both included; junk until REACHED */
    uint32_t goal_row, goal_col;
    uint32_t flip; /* all ones in a key's cell if the goal comes after the start; else 0 */
    struct min_heap open;
    struct solver_scratch *scratch;
    uint64_t queued;
};

/* Of equal estimates, the cell that lies further in the goal's direction leaves first. So open
 * ground is crossed without widening, whichever way the search runs. */
ALWAYS_INLINE void offer(struct search *search, uint32_t cell, uint32_t time_before, unsigned move)
{
    uint8_t state = search->state[cell];
    uint32_t time = time_before + (state & COST);
    if (state == SOLVER_WALL || (state >= REACHED && search->time[cell] <= time))
        return;
    search->state[cell] = (uint8_t)((state & COST) | move << MOVE_SHIFT | REACHED);
    search->time[cell] = time;
    uint64_t estimate = (uint64_t)time + gap(cell / search->grid.stride, search->goal_row) +
                        gap(cell % search->grid.stride, search->goal_col);
    min_heap_push(&search->open, search->scratch, estimate << 31 | (cell ^ search->flip));
    search->queued++;
}

ALWAYS_INLINE void read_route(const struct search *search, const struct solver_problem *problem,
                              struct solver_result *result)
{
    uint32_t room = most_moves(problem, result->time);
    uint8_t *end = (uint8_t *)search->scratch->alloc(search->scratch, room) + room, *moves = end;
    for (uint32_t at = search->grid.goal; at != search->grid.start; at -= search->grid.step[*moves])
        *--moves = search->state[at] >> MOVE_SHIFT & 3;
    give_moves(result, 0, moves, end);
}

ALWAYS_INLINE void search_forward(const struct solver_problem *problem,
                                  struct solver_scratch *scratch, struct solver_result *result,
                                  bool counts)
{
    const struct padded grid = padded_grid(problem);
    struct search search = {
        .grid = grid,
        .state = padded_costs(&grid, problem, scratch),
        .time = scratch->alloc(scratch, grid.size * sizeof *search.time),
        .goal_row = grid.goal / grid.stride,
        .goal_col = grid.goal % grid.stride,
        .flip = grid.goal > grid.start ? INT32_MAX : 0,
        .open = min_heap_create(scratch),
        .scratch = scratch,
    };
    offer(&search, grid.start, 0, 0);
    while (search.open.count > 0 && search.state[grid.goal] < CLOSED) {
        uint32_t cell = (uint32_t)(min_heap_pop(&search.open) & INT32_MAX) ^ search.flip;
        if (search.state[cell] & CLOSED)
            continue;
        search.state[cell] |= CLOSED;
        result->expanded++;
#pragma GCC unroll 4
        for (unsigned move = 0; move < 4; move++)
            offer(&search, cell + grid.step[move], search.time[cell], move);
    }
    result->queued = search.queued;
    result->steps = counts ? search.open.sift_steps : 0;
    result->step_name = "sift steps";
    if (search.state[grid.goal] < CLOSED)
        return;
    result->status = SOLVER_FOUND;
    result->time = search.time[grid.goal] - 1;
    if (!problem->time_only)
        read_route(&search, problem, result);
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    result->status = SOLVER_UNREACHABLE;
    if (solver_is_terrain(problem))
        solve_best_first(problem, scratch, result, BY_ESTIMATE);
    else if (!ends_are_open(problem))
        return;
    else if (problem->counts_steps)
        search_forward(problem, scratch, result, true);
    else
        search_forward(problem, scratch, result, false);
}

const struct solver solver_astar = {
    .name = "astar",
    .summary = "A* on a binary heap, by the distance that is left",
    .flags = SOLVER_ALL_TERRAIN,
    .solve = solve,
};
