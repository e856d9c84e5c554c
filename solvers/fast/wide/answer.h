/* The route and the field, read from the times that a search has left in its tiles. */
#ifndef SOLVERS_FAST_WIDE_ANSWER_H
#define SOLVERS_FAST_WIDE_ANSWER_H

#include "tile.h"

enum { NO_MOVE = 8 };

/* Whether a best route enters the way's cell by this move, from a cell of this tile. */
VECTOR_INLINE bool enters_by(const struct terrain *terrain, struct tile *tile,
                             const struct way_back *way, unsigned move)
{
    uint32_t row = way->row - row_step(move), col = way->col - col_step(move);
    int64_t before = (int64_t)way->time - terrain_step(terrain, way->row, way->col, move);
    if (((row - tile->row) | (col - tile->col)) >= SIDE || before < 0 ||
        !has_time(tile, row - tile->row, col - tile->col, before))
        return false;
    return move < SOLVER_UP_LEFT || terrain->cuts_corners || !tile->has_walls ||
           (terrain_cost(terrain, row, way->col) != SOLVER_WALL &&
            terrain_cost(terrain, way->row, col) != SOLVER_WALL);
}

/* The latest move is tried first, which predicts well and keeps a route straight. */
VECTOR_INLINE unsigned way_in(const struct terrain *terrain, struct tile *tile,
                              const struct way_back *way, unsigned latest)
{
    if (enters_by(terrain, tile, way, latest))
        return latest;
    UNROLLED(move, NO_MOVE)
    if ((move < SOLVER_UP_LEFT || terrain->diagonal) &&
        enters_by(terrain, tile, way, (unsigned)move))
        return (unsigned)move;
    return NO_MOVE;
}

/* A cell lies in up to four tiles. Returns one of them, or NULL. */
static inline struct tile *tile_holding(const struct tile_store *store, uint32_t row, uint32_t col,
                                        unsigned which)
{
    struct tile *tile = store_find(store, (row - which / 2 % 2) / PITCH, (col - which % 2) / PITCH);
    bool is_real = tile != store->untouched && tile != store->outside;
    return is_real && tile->is_loaded ? tile : NULL;
}

/* A cell got its time by a move inside one of the tiles that hold it. */
VECTOR_CODE static void walk_back(const struct terrain *given, const struct tile_store *store,
                                  struct solver_result *result)
{
    const struct terrain terrain = *given;
    struct way_back way = way_back_from_goal(&terrain, store->scratch, result->long_time);
    for (unsigned which = 0, latest = SOLVER_UP; way.time > 0; which++) {
        struct tile *tile = tile_holding(store, way.row, way.col, which);
        for (unsigned move = 0;
             tile && way.time > 0 && (move = way_in(&terrain, tile, &way, latest)) != NO_MOVE;
             latest = move)
            way_back_step(&way, &terrain, store->scratch, move);
    }
    way_back_finish(way, &terrain, result);
}

VECTOR_INLINE void write_row(uint64_t *restrict out, const lane *restrict time, size_t count,
                             uint64_t last, bool has_final_cells)
{
#pragma GCC unroll 1 /* so that it is vectorised instead */
    for (size_t col = 0; col < count; col++) {
        uint64_t own = time[col], whole = own == UNREACHED ? SOLVER_NEVER : last - own;
        out[col] = has_final_cells && own == FINAL ? out[col] : whole;
    }
}

/* A final cell's time is left as it is: it was written before the window moved past it. */
VECTOR_CODE static void write_times(const struct terrain *terrain, const struct tile *tile)
{
    _Alignas(64) lane copy[4][4 * SIDE];
    for (size_t i = 0; i < 4; i++)
#pragma GCC unroll 1 /* so that it is vectorised instead */
        for (size_t block = 0; block < LANES; block++)
            UNROLLED(j, 4) copy[i][4 * block + (size_t)j] = tile->time.number[i][j][block];
    size_t rows = span_inside(tile->row, SIDE, terrain->rows).end,
           cols = span_inside(tile->col, SIDE, terrain->cols).end;
    uint64_t last = (uint64_t)(tile->head.base + LANE_MAX);
    for (size_t row = 0; row < rows; row++) {
        uint64_t *out = terrain->field + (tile->row + row) * terrain->cols + tile->col;
        const lane *time = &copy[row % 4][row / 4 * SIDE];
        if (cols == SIDE && !tile->has_final_cells)
            write_row(out, time, SIDE, last, false);
        else
            write_row(out, time, cols, last, true);
    }
}

VECTOR_CODE static void write_field(const struct terrain *terrain, const struct tile_store *store)
{
    for (uint32_t row = 0; row < store->rows; row++) {
        for (uint32_t col = 0; col < store->cols; col++) {
            const struct tile *tile = store_find(store, row, col);
            if (tile != store->untouched) {
                write_times(terrain, tile);
                continue;
            }
            uint64_t *out = terrain->field + ((size_t)row * terrain->cols + col) * PITCH;
            for (size_t i = 0; i < span_inside(row * PITCH, SIDE, terrain->rows).end; i++)
                memset(out + i * terrain->cols, 0xFF,
                       span_inside(col * PITCH, SIDE, terrain->cols).end * sizeof *out);
        }
    }
}

#endif
