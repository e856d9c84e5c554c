/* Which tile of a terrain is visited next, and what a visit does. Each of the files that include
 * this one compiles it for an instruction set and a width of lane, as the function WIDE_METHOD.
 *
 * A cell's estimate is its time plus the least time from it to the goal. A tile's key is at most
 * the least estimate that it has yet to take in or pass on. No step lowers an estimate, so a cell
 * whose estimate is below every key has its true time, in every tile that holds it. */
#ifndef SOLVERS_FAST_WIDE_SEARCH_H
#define SOLVERS_FAST_WIDE_SEARCH_H

#include "../entry_heap.h"
#include "../methods.h"
#include "answer.h"

enum {
    /* A window is left where it is until it lags by this much. */
    SLACK = LANE_MAX / 10,
    /* So that the estimates across a tile take up under a third of its window. */
    HEAVIEST_WEIGHT = LANE_BITS == 16 ? 600 : UINT16_MAX,
    /* Below its key, a heap entry has the tile's distance from the goal, to break ties. */
    TIE_BITS = 16,
};

struct search {
    struct tile_head untouched, outside;
    const struct terrain *terrain;
    struct tile_store store;
    struct entry_heap queue;
    uint32_t highest_cost; /* that the lanes can take */
    /* From a lane this small, a step may not fit the window, or the lane may not fit a neighbour's.
     * Such a cell is passed on again at a later visit. */
    lane late;
    struct tile *goal_tile;
    int64_t best; /* the goal's time so far, or INT64_MAX */
    uint64_t visits, queued;
};

/* A field has no goal, so its estimates are its times. */
static inline int64_t time_across(const struct terrain *terrain, uint32_t rows, uint32_t cols)
{
    return terrain->field ? 0 : (int64_t)least_time(terrain, rows, cols);
}

VECTOR_INLINE void enqueue(struct search *search, struct tile *tile, int64_t key)
{
    if (key >= tile->head.key || key >= search->best)
        return;
    const struct terrain *terrain = search->terrain;
    uint32_t distance =
        gap(tile->row + SIDE / 2, terrain->goal_row) + gap(tile->col + SIDE / 2, terrain->goal_col);
    uint32_t tie = distance / 4 < UINT16_MAX ? distance / 4 : UINT16_MAX;
    tile->head.key = key;
    entry_heap_push(&search->queue, search->store.scratch,
                    (struct heap_entry){(uint64_t)key << TIE_BITS | tie, .pointer = tile});
    search->queued++;
}

/* Makes a tile, and joins it to those around it. Its place is counted in tiles. */
VECTOR_CODE static struct tile *touch_tile(struct search *search, uint32_t row, uint32_t col)
{
    struct tile *tile = store_add(&search->store, row, col, sizeof *tile);
    head_clear(&tile->head, UNREACHED);
    tile->row = row * PITCH;
    tile->col = col * PITCH;
    tile->is_loaded = tile->has_final_cells = false;
    if (search->terrain->rows * search->terrain->cols > CACHED_CELLS) {
        prefetch_costs(search->terrain, tile);
        store_prefetch(&search->store, sizeof *tile);
    }
    UNROLLED(move, 4)
    {
        tile->head.beside[move] = store_find(&search->store, row + row_step((unsigned)move),
                                             col + col_step((unsigned)move));
        tile->head.beside[move]->beside[move ^ 2] = &tile->head;
    }
    return tile;
}

/* Of the tiles that hold a cell, the one in which it is a start or the goal. */
VECTOR_CODE static struct tile *home_of(struct search *search, uint32_t row, uint32_t col)
{
    row = row > 0 ? (row - 1) / PITCH : 0;
    col = col > 0 ? (col - 1) / PITCH : 0;
    void *tile = store_find(&search->store, row, col);
    return tile == &search->untouched ? touch_tile(search, row, col) : tile;
}

/* The least estimate among the lanes of an edge that are not 0.
 *
 * The time left is the greater of two linear functions of the distance along the edge. It is
 * counted from the edge's nearest cell, so that it fits a lane. */
VECTOR_INLINE int64_t least_estimate(const struct terrain *terrain, const struct tile *tile,
                                     int move, lanes time)
{
    int64_t last = tile->head.base + LANE_MAX;
    if (terrain->field)
        return last - lanes_greatest(time);
    uint32_t outer = move < SOLVER_DOWN ? 0 : PITCH;
    int64_t across = move % 2 ? gap(tile->col + outer, terrain->goal_col)
                              : gap(tile->row + outer, terrain->goal_row);
    struct bearing along = move % 2 ? bearing_of(tile->row, terrain->goal_row)
                                    : bearing_of(tile->col, terrain->goal_col);
    lane straight = (lane)terrain->straight, extra = (lane)diagonal_extra(terrain);
    int64_t lead = (across - along.least) * (straight - extra);
    lanes nearest = lanes_all(along.nearest);
    lanes further =
        lanes_max(lanes_minus(edge_places(move), nearest), lanes_minus(nearest, edge_places(move)));
    lanes left =
        lanes_max(lanes_minus(lanes_times(further, lanes_all(extra)), lanes_all(clamped(-lead))),
                  lanes_minus(lanes_times(further, lanes_all(straight)), lanes_all(clamped(lead))));
    return last - lanes_greatest(lanes_max(lanes_minus(time, left), lanes_all(0))) +
           (int64_t)least_time(terrain, (uint32_t)across, along.least);
}

/* Queues the neighbour if the tile has an earlier time for a cell that they share. */
VECTOR_INLINE void pass_on(struct search *search, struct tile *tile, int move, lanes theirs)
{
    struct tile_head *next = tile->head.beside[move];
    lanes own = tile->head.edge[move] = edge_of(&tile->time, move);
    lanes earlier = lanes_without(
        own, lanes_or(lanes_equal(own, theirs), is_value(next->edge[move ^ 2], FINAL)));
    if (!lanes_any(earlier))
        return;
    int64_t key = least_estimate(search->terrain, tile, move, earlier);
    const uint32_t row = tile->row / PITCH + row_step((unsigned)move),
                   col = tile->col / PITCH + col_step((unsigned)move);
    enqueue(search, next == &search->untouched ? touch_tile(search, row, col) : (struct tile *)next,
            key);
}

/* Makes the window begin before any time that the tile may yet be given. Returns false if a cost is
 * too high. */
VECTOR_INLINE bool prepare(struct search *search, struct tile *tile, int64_t base)
{
    base = base < -1 ? -1 : base;
    if (!tile->is_loaded) {
        tile->head.base = base;
        return load_tile(search->terrain, tile) <= search->highest_cost;
    }
    if (base - tile->head.base > SLACK) {
        if (search->terrain->field)
            write_times(search->terrain, tile);
        move_window(tile, base);
    }
    return true;
}

/* Takes in the neighbours' times, relaxes the tile, and passes on what has improved. No tile has a
 * key below `floor`. Returns false if a cost is too high. */
VECTOR_INLINE bool visit(struct search *search, struct tile *tile, int64_t floor)
{
    const struct terrain *terrain = search->terrain;
    struct bearing rows = bearing_of(tile->row, terrain->goal_row),
                   cols = bearing_of(tile->col, terrain->goal_col);
    if (!prepare(search, tile, floor - 1 - time_across(terrain, rows.most, cols.most)))
        return false;
    lanes theirs[4];
    UNROLLED(move, 4)
    {
        const struct tile_head *next = tile->head.beside[move];
        theirs[move] = rebased(next->edge[move ^ 2], tile->head.base - next->base);
        if (next != &search->outside)
            improve_edge(&tile->time, move, theirs[move]);
    }
    if (terrain->diagonal)
        relax_eight(&tile->time, &tile->cost, (lane)terrain->straight, (lane)terrain->diagonal,
                    tile->has_walls && !terrain->cuts_corners);
    else
        relax_with(&tile->time, (struct steps){.straight = &tile->cost});
    if (tile == search->goal_tile) {
        lane time =
            *cell_in(&tile->time, terrain->goal_row - tile->row, terrain->goal_col - tile->col);
        search->best = time == UNREACHED ? INT64_MAX : tile->head.base + LANE_MAX - time;
    }
    if (any_up_to(&tile->time, search->late))
        enqueue(search, tile,
                tile->head.base + LANE_MAX - search->late +
                    time_across(terrain, rows.least, cols.least));
    UNROLLED(move, 4) pass_on(search, tile, move, theirs[move]);
    search->visits++;
    return true;
}

static inline size_t tiles_along(uint32_t cells)
{
    return cells > 1 ? parts_of(cells - 1, PITCH) : 1;
}

/* Returns false if a weight or a cost is too high. */
VECTOR_INLINE bool search_begin(struct search *search, const struct terrain *terrain,
                                struct solver_scratch *scratch)
{
    uint32_t heaviest = terrain->diagonal ? terrain->diagonal : 1;
    if (heaviest > HEAVIEST_WEIGHT)
        return false;
    head_clear(&search->untouched, UNREACHED);
    head_clear(&search->outside, FINAL);
    search->terrain = terrain;
    search->store = store_create(scratch, tiles_along(terrain->rows), tiles_along(terrain->cols),
                                 &search->untouched, &search->outside);
    search->queue = entry_heap_create(scratch);
    search->highest_cost = LONGEST_STEP / heaviest;
    search->late = (lane)(SLACK + time_across(terrain, PITCH, PITCH));
    search->goal_tile =
        terrain->field ? NULL : home_of(search, terrain->goal_row, terrain->goal_col);
    search->best = INT64_MAX;
    search->visits = search->queued = 0;
    for (uint32_t i = 0; i < terrain->start_count && !is_goal_walled(terrain); i++) {
        uint32_t row = terrain->starts[i] / terrain->cols, col = terrain->starts[i] % terrain->cols;
        if (!is_open_cell(terrain, row, col))
            continue;
        struct tile *tile = home_of(search, row, col);
        if (!prepare(search, tile, -1))
            return false;
        *cell_in(&tile->time, row - tile->row, col - tile->col) = LANE_MAX - 1;
        enqueue(search, tile,
                time_across(terrain, gap(row, terrain->goal_row), gap(col, terrain->goal_col)));
    }
    return true;
}

_Static_assert((int)LONGEST_STEP <= (int)SLACK,
               "a lane from which a step may not fit must count as late");

VECTOR_CODE bool WIDE_METHOD(const struct terrain *terrain, struct solver_scratch *scratch,
                             struct solver_result *result)
{
    struct search search;
    if (!search_begin(&search, terrain, scratch))
        return false;
    while (search.queue.count > 0) {
        struct heap_entry entry = entry_heap_pop(&search.queue);
        struct tile *tile = entry.pointer;
        int64_t key = tile->head.key;
        if (key == NOT_QUEUED || ((uint64_t)key << TIE_BITS ^ entry.key) >> TIE_BITS != 0)
            continue; /* it has since been queued under an earlier key */
        if (key >= search.best)
            break;
        tile->head.key = NOT_QUEUED;
        if (!visit(&search, tile, key))
            return false;
    }
    result->expanded = search.visits * SIDE * SIDE;
    result->queued = search.queued;
    if (terrain->field)
        write_field(terrain, &search.store);
    if (give_time(terrain, search.best == INT64_MAX ? SOLVER_NEVER : (uint64_t)search.best, result))
        walk_back(terrain, &search.store, result);
    return true;
}

#endif
