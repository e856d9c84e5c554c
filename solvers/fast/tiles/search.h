/* Which tile is visited next, and what a visit does. docs/solvers.md says why it is exact.
 *
 * A cell's estimate is its time plus its Manhattan distance to the goal. A tile's key is at most
 * the least estimate that it has yet to take in or pass on. No step lowers an estimate, so every
 * cell whose estimate is below the queue's floor has its true time. */
#ifndef SOLVERS_FAST_TILES_SEARCH_H
#define SOLVERS_FAST_TILES_SEARCH_H

#include "tile.h"

enum {
    /* Added to every time, so that no base is zero or less. */
    HEAD_START = 64,
    SHORT_QUERY = 3 * SIDE, /* rows and columns between the ends */
    /* A step raises an estimate by 11 at most. A base lies further than that below the floor, so a
     * cell that is FINAL has been heard by its neighbours. */
    BASE_MARGIN = SOLVER_MAX_COST + 2,
    /* A step from a time byte this small may not fit the tile, or a neighbour, whose base may be 16
     * s earlier. Such a cell is passed on again at a later visit. */
    LATE = SOLVER_MAX_COST + SIDE,
    /* The least that such a cell's estimate is above the floor. */
    LATE_ESTIMATE = 255 - LATE - BASE_MARGIN - 2 * (SIDE - 1),
};

struct search {
    struct tile untouched, outside;
    const struct terrain *terrain;
    struct tile_store store;
    bool prefetches; /* in a large maze, a new tile's rows are in no cache */
    struct queue queue;
    uint32_t goal_row, goal_col;
    uint32_t best;  /* the goal's time so far, or UINT32_MAX */
    uint32_t ties;  /* 1 if the canonical route is wanted, which needs them */
    uint32_t extra; /* what the goal costs beyond the 1 s that an estimate counts for it */
    struct tile *goal_tile;
    uint64_t visits, queued;
};

static inline uint32_t base_for(const struct search *search, const struct tile *tile)
{
    return search->queue.floor - BASE_MARGIN - bearing_of(tile->row, search->goal_row).most -
           bearing_of(tile->col, search->goal_col).most;
}

/* A tile that fails this is never queued again, so no key is below the floor. */
static inline bool may_matter(const struct search *search, const struct tile *tile, uint32_t key)
{
    return key - search->ties + (tile == search->goal_tile ? 0 : search->extra) < search->best;
}

static inline void enqueue(struct search *search, struct tile *tile, uint32_t key)
{
    tile->key = key;
    queue_put(&search->queue, &tile->link, key);
    search->queued++;
}

/* Makes the tile whose first cell this is, and joins it to those around it. */
VECTOR_INLINE struct tile *touch_tile(struct search *search, uint32_t row, uint32_t col)
{
    struct tile *tile = store_add(&search->store, row / SIDE, col / SIDE, sizeof *tile);
    const struct terrain *terrain = search->terrain;
    if (search->prefetches && row + SIDE <= terrain->rows) {
        const char *first = terrain_address(terrain, row, col);
        const ptrdiff_t down = terrain->stride * (terrain->is_wide ? 2 : 1);
        UNROLLED(i, SIDE) __builtin_prefetch(first + i * down, 0, 2);
    }
    if (search->prefetches)
        store_prefetch(&search->store, sizeof *tile);
    link_alone(&tile->link);
    tile_clear(tile, 1);
    tile->row = row;
    tile->col = col;
    UNROLLED(move, 4)
    {
        tile->beside[move] = store_find(&search->store, row / SIDE + row_step((unsigned)move),
                                        col / SIDE + col_step((unsigned)move));
        tile->beside[move]->beside[move ^ 2] = tile;
    }
    return tile;
}

/* The times of the cells just outside a tile, counted from its base. */
VECTOR_INLINE struct rim times_outside(const struct tile *tile)
{
    struct tile *const *beside = tile->beside;
    uint32_t earlier = 0, later = 0;
    UNROLLED(move, 4)
    {
        int64_t seconds = (int64_t)tile->base - beside[move]->base;
        earlier |= (uint32_t)(seconds < 0 ? 0 : seconds > 255 ? 255 : seconds) << 8 * move;
        later |= (uint32_t)(seconds < 0 ? -seconds : 0) << 8 * move;
    }
    struct rim time = facing_rim(beside, TIMES);
    struct rim up = rim_by_edge(earlier), down = rim_by_edge(later);
    return (struct rim){vec_subtract(rebased(time.rows, up.rows), down.rows),
                        vec_subtract(rebased(time.cols, up.cols), down.cols)};
}

/* Where a step out of the tile improves the cell outside, its time byte less its distance along the
 * edge from the goal, and 1 at least. Elsewhere 0. */
VECTOR_INLINE vector promise(vector inside, vector cost, vector outside, vector stored,
                             vector distance)
{
    vector offer = vec_subtract(inside, cost);
    vector no_better =
        vec_or(is_zero(vec_subtract(offer, outside)), vec_equal(stored, vec_all(FINAL)));
    return vec_without(vec_max(vec_subtract(offer, distance), vec_all(1)), no_better);
}

/* Queues each neighbour that the tile's rim improves. */
VECTOR_INLINE void wake_neighbours(struct search *search, struct tile *tile, struct rim outside)
{
    struct tile *const *beside = tile->beside;
    struct bearing rows = bearing_of(tile->row, search->goal_row),
                   cols = bearing_of(tile->col, search->goal_col);
    struct rim cost = facing_rim(beside, COSTS), stored = facing_rim(beside, TIMES);
    struct rim inside = tile->rim[TIMES], along = rim_distances(rows.nearest, cols.nearest);
    uint8_t best[4];
    greatest_by_edge(promise(inside.rows, cost.rows, outside.rows, stored.rows, along.rows),
                     promise(inside.cols, cost.cols, outside.cols, stored.cols, along.cols), best);
    const uint32_t distance[4] = {
        [SOLVER_UP] = gap(tile->row, search->goal_row + 1) + cols.least,
        [SOLVER_LEFT] = gap(tile->col, search->goal_col + 1) + rows.least,
        [SOLVER_DOWN] = gap(tile->row + SIDE, search->goal_row) + cols.least,
        [SOLVER_RIGHT] = gap(tile->col + SIDE, search->goal_col) + rows.least};
    uint32_t key[4];
    unsigned woken = 0;
    UNROLLED(move, 4)
    {
        key[move] = tile->base + 255 - best[move] + distance[move];
        woken |= (unsigned)((best[move] != 0) & (key[move] < beside[move]->key) &
                            may_matter(search, beside[move], key[move]))
                 << move;
    }
    for (; woken != 0; woken &= woken - 1) {
        unsigned move = (unsigned)__builtin_ctz(woken);
        struct tile *next = beside[move];
        if (next == &search->untouched)
            next = touch_tile(search, tile->row + SIDE * row_step(move),
                              tile->col + SIDE * col_step(move));
        enqueue(search, next, key[move]);
    }
}

static inline void look_at_goal(struct search *search, struct tile *tile)
{
    if (((search->goal_row - tile->row) | (search->goal_col - tile->col)) >= SIDE)
        return;
    uint8_t byte = tile->time.byte[byte_of(search->goal_row % SIDE, search->goal_col % SIDE)];
    search->goal_tile = tile;
    search->best = byte == UNREACHED ? UINT32_MAX : tile->base + 255 - byte;
}

/* Takes in what the neighbours offer, relaxes the tile, and passes on what has improved. Returns
 * false if a cost is out of range. */
VECTOR_INLINE bool visit(struct search *search, struct tile *tile)
{
    union cells time;
    uint32_t base = base_for(search, tile);
    if (tile->base != 0) {
        rebase_tile(tile, base, &time);
    } else {
        UNROLLED(i, VECTORS) time.at[i] = vec_all(UNREACHED);
        if (!load_tile(search->terrain, tile))
            return false;
    }
    tile->base = base;
    struct rim outside = times_outside(tile);
    improve_edges(&time, (struct rim){vec_subtract(outside.rows, tile->rim[COSTS].rows),
                                      vec_subtract(outside.cols, tile->rim[COSTS].cols)});
    relax_cells(&time, &tile->cost);
    UNROLLED(i, VECTORS) tile->time.at[i] = time.at[i];
    tile->rim[TIMES] = rim_of(&time);
    if (any_up_to(&time, LATE))
        enqueue(search, tile, search->queue.floor + LATE_ESTIMATE);
    look_at_goal(search, tile);
    wake_neighbours(search, tile, outside);
    search->visits++;
    return true;
}

/* Returns false if the start is a wall, or a cost is out of range. */
VECTOR_INLINE bool search_begin(struct search *search, const struct terrain *terrain,
                                struct solver_scratch *scratch)
{
    uint32_t row = terrain->starts[0] / terrain->cols, col = terrain->starts[0] % terrain->cols;
    if (!is_open_cell(terrain, row, col))
        return false;
    const bool is_short = gap(row, terrain->goal_row) + gap(col, terrain->goal_col) <= SHORT_QUERY;
    search->goal_row = terrain->goal_row;
    search->goal_col = terrain->goal_col;
    search->best = UINT32_MAX;
    search->goal_tile = NULL;
    search->ties = !terrain->time_only;
    search->extra = terrain_cost(terrain, terrain->goal_row, terrain->goal_col) - 1;
    search->visits = search->queued = 0;
    uint32_t key = HEAD_START + gap(row, search->goal_row) + gap(col, search->goal_col);
    search->queue.floor = key - key % BUCKET_WIDTH;
    search->queue.used = 0;

    tile_clear(&search->untouched, 1);
    tile_clear(&search->outside, 255);
    search->terrain = terrain;
    search->prefetches = !is_short && terrain->rows * terrain->cols > CACHED_CELLS;
    search->store =
        store_create(scratch, parts_of(terrain->rows, SIDE), parts_of(terrain->cols, SIDE),
                     &search->untouched, &search->outside);
    struct tile *tile = touch_tile(search, row - row % SIDE, col - col % SIDE);
    tile->base = base_for(search, tile);
    UNROLLED(i, VECTORS) tile->time.at[i] = vec_all(UNREACHED);
    tile->time.byte[byte_of(row % SIDE, col % SIDE)] = (uint8_t)(tile->base + 255 - HEAD_START);
    enqueue(search, tile, key);
    return load_tile(terrain, tile);
}

#endif
