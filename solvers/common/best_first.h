/* Dijkstra's algorithm and A* on a binary heap, for any terrain.
 *
 * With diagonals, the first way into a cell need not be the best. A cell that is reached again by a
 * better way is queued again, and the stale entry is skipped. */
#ifndef SOLVERS_COMMON_BEST_FIRST_H
#define SOLVERS_COMMON_BEST_FIRST_H

#include "min_heap.h"
#include "terrain.h"

enum search_order { BY_TIME, BY_ESTIMATE };

/* A cell's byte: the move that reached it, and two flags. */
enum { WAY_IN = 7, IS_REACHED = 8, IS_CLOSED = 16 };

/* A key holds a cell, and above it the cell's estimate. A move adds under 2^32 to that, so the
 * keys in the heap are under 2^63 apart. */
enum { CELL_BITS = 31 };

struct best_first {
    struct terrain terrain;
    enum search_order order;
    uint32_t stride;
    uint8_t *state;
    uint64_t *time; /* junk until IS_REACHED */
    /* All ones in a key's cell if the goal comes after the start; else 0. Of equal estimates, the
     * cell that lies further in the goal's direction then leaves first. */
    uint32_t flip;
    struct min_heap open;
    struct solver_scratch *scratch;
    uint64_t queued;
};

/* It is capped so that the keys of starts that lie far apart fit too. */
ALWAYS_INLINE uint64_t time_left(const struct best_first *search, uint32_t row, uint32_t col)
{
    const struct terrain *terrain = &search->terrain;
    if (search->order == BY_TIME)
        return 0;
    uint64_t time = least_time(terrain, gap(row, terrain->goal_row), gap(col, terrain->goal_col));
    return time < UINT32_MAX ? time : UINT32_MAX;
}

ALWAYS_INLINE void queue_cell(struct best_first *search, uint32_t row, uint32_t col, uint64_t time,
                              unsigned move)
{
    uint32_t cell = row * search->stride + col;
    search->state[cell] = (uint8_t)(move | IS_REACHED);
    search->time[cell] = time;
    uint64_t estimate = time + time_left(search, row, col);
    min_heap_push(&search->open, search->scratch, estimate << CELL_BITS | (cell ^ search->flip));
    search->queued++;
}

/* A bit for each move that gives a cell an earlier time, walls or not. The cell must not be on the
 * border. No branch depends on the maze, since none would predict. */
ALWAYS_INLINE unsigned better_moves(const struct best_first *search, uint32_t row, uint32_t col,
                                    unsigned first, unsigned *open)
{
    unsigned better = 0;
    uint64_t now = search->time[row * search->stride + col];
#pragma GCC unroll 4
    for (unsigned move = first; move < first + 4; move++) {
        uint32_t next_row = row + row_step(move), next_col = col + col_step(move);
        uint32_t cell = next_row * search->stride + next_col;
        uint32_t step = terrain_step(&search->terrain, next_row, next_col, move);
        *open |= (unsigned)(step != 0) << move;
        better |= (unsigned)((search->state[cell] == 0) | (now + step < search->time[cell]))
                  << move;
    }
    return better;
}

ALWAYS_INLINE unsigned moves_to_try(const struct best_first *search, uint32_t row, uint32_t col)
{
    const struct terrain *terrain = &search->terrain;
    if (!is_inner_cell(terrain, row, col))
        return legal_moves(terrain, row, col);
    unsigned open = 0, better = better_moves(search, row, col, SOLVER_UP, &open);
    if (terrain->diagonal)
        better |= better_moves(search, row, col, SOLVER_UP_LEFT, &open);
    return better & open & (15 | passable_corners(terrain, open & 15) << 4);
}

ALWAYS_INLINE void expand_cell(struct best_first *search, uint32_t cell)
{
    uint32_t row = cell / search->stride, col = cell % search->stride;
    for (unsigned ways = moves_to_try(search, row, col); ways != 0; ways &= ways - 1) {
        unsigned move = (unsigned)__builtin_ctz(ways);
        uint32_t next_row = row + row_step(move), next_col = col + col_step(move);
        uint32_t next = next_row * search->stride + next_col;
        uint64_t time =
            search->time[cell] + terrain_step(&search->terrain, next_row, next_col, move);
        if (search->state[next] == 0 || time < search->time[next])
            queue_cell(search, next_row, next_col, time, move);
    }
}

ALWAYS_INLINE void copy_out_field(const struct best_first *search)
{
    uint64_t *out = search->terrain.field;
    for (size_t row = 0; row < search->terrain.rows; row++)
        for (size_t cell = row * search->stride, end = cell + search->terrain.cols; cell < end;
             cell++)
            *out++ = search->state[cell] ? search->time[cell] : SOLVER_NEVER;
}

ALWAYS_INLINE void follow_ways_in(const struct best_first *search, struct solver_result *result)
{
    struct way_back way = way_back_from_goal(&search->terrain, search->scratch, result->long_time);
    while (way.time > 0)
        way_back_step(&way, &search->terrain, search->scratch,
                      search->state[way.row * search->stride + way.col] & WAY_IN);
    way_back_finish(way, &search->terrain, result);
}

ALWAYS_INLINE void search_best_first(struct terrain terrain, struct solver_scratch *scratch,
                                     struct solver_result *result, enum search_order order,
                                     bool counts)
{
    uint32_t stride = spread_stride(terrain.cols), cols = terrain.cols;
    size_t size = (size_t)terrain.rows * stride;
    uint32_t goal = terrain.field ? UINT32_MAX : terrain.goal_row * stride + terrain.goal_col;
    bool runs_forward = terrain.goal_row * cols + terrain.goal_col > terrain.starts[0];
    struct best_first search = {.terrain = terrain,
                                .order = order,
                                .stride = stride,
                                .state = filled_block(scratch, 0, size),
                                .time = scratch->alloc(scratch, size * sizeof *search.time),
                                .flip = order == BY_ESTIMATE && runs_forward ? INT32_MAX : 0,
                                .open = min_heap_create(scratch),
                                .scratch = scratch};
    for (uint32_t i = 0; i < terrain.start_count && !is_goal_walled(&terrain); i++)
        if (is_open_cell(&terrain, terrain.starts[i] / cols, terrain.starts[i] % cols))
            queue_cell(&search, terrain.starts[i] / cols, terrain.starts[i] % cols, 0, 0);
    uint64_t expanded = 0;
    while (search.open.count > 0) {
        uint32_t cell = (uint32_t)(min_heap_pop(&search.open) & INT32_MAX) ^ search.flip;
        if (cell == goal)
            break;
        if (search.state[cell] & IS_CLOSED)
            continue;
        search.state[cell] |= IS_CLOSED;
        expanded++;
        expand_cell(&search, cell);
    }
    result->expanded = expanded;
    result->queued = search.queued;
    result->steps = counts ? search.open.sift_steps : 0;
    result->step_name = "sift steps";
    if (terrain.field)
        copy_out_field(&search);
    bool is_found = !terrain.field && search.state[goal];
    if (give_time(&terrain, is_found ? search.time[goal] : SOLVER_NEVER, result))
        follow_ways_in(&search, result);
}

/* Each call is compiled for what is known there, which the assignments spell out. A field has no
 * goal to estimate by. */
__attribute__((noinline, unused)) static void solve_best_first(const struct solver_problem *problem,
                                                               struct solver_scratch *scratch,
                                                               struct solver_result *result,
                                                               enum search_order order)
{
    struct terrain terrain = terrain_of(problem);
    if (problem->counts_steps || (order == BY_ESTIMATE && terrain.field)) {
        search_best_first(terrain, scratch, result, terrain.field ? BY_TIME : order,
                          problem->counts_steps);
    } else if (terrain.is_wide) {
        terrain.is_wide = true;
        search_best_first(terrain, scratch, result, order, false);
    } else {
        terrain.is_wide = false;
        search_best_first(terrain, scratch, result, order, false);
    }
}

#endif
