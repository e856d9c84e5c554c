/* A tile: its costs, and the times that its bytes stand for. */
#ifndef SOLVERS_FAST_TILES_TILE_H
#define SOLVERS_FAST_TILES_TILE_H

#include "../../common/terrain.h"
#include "queue.h"
#include "rim.h"

/* A time byte b means `base` + 255 - b seconds, except for these two. A cell is FINAL once the base
 * has passed it. It needs no cost after that, and keeps its time modulo 256 in the cost's place. */
enum { UNREACHED = 0, FINAL = 255 };

enum layer { TIMES, COSTS };

struct tile {
    struct link link; /* first, so that a link leads to its tile */
    struct tile *beside[4];
    uint32_t key;
    uint32_t base;     /* 0 until the first visit, which fills in `time` and `cost` */
    uint32_t row, col; /* of its first cell */
    struct rim rim[2]; /* by layer */
    union cells time, cost;
};

/* Until a tile's costs are loaded, a step into it counts as 1 s, which is never too much. */
VECTOR_INLINE void tile_clear(struct tile *tile, uint8_t cost)
{
    tile->key = NOT_QUEUED;
    tile->base = 0;
    tile->rim[TIMES] = (struct rim){vec_all(UNREACHED), vec_all(UNREACHED)};
    tile->rim[COSTS] = (struct rim){vec_all(cost), vec_all(cost)};
}

/* The cells just outside a tile, from the rims of the tiles around it. */
VECTOR_INLINE struct rim facing_rim(struct tile *const beside[4], enum layer layer)
{
    const vector *above = &beside[SOLVER_UP]->rim[layer].rows,
                 *below = &beside[SOLVER_DOWN]->rim[layer].rows;
    return (struct rim){vec_load_halves((const uint8_t *)above + SIDE, below),
                        vec_or(vec_left(beside[SOLVER_LEFT]->rim[layer].cols, 4),
                               vec_right(beside[SOLVER_RIGHT]->rim[layer].cols, 4))};
}

/* Copies some cells of a row as bytes, in which a cost that is too high stays so. */
VECTOR_INLINE void copy_cells(const struct terrain *terrain, ptrdiff_t first, ptrdiff_t step,
                              size_t count, uint8_t *restrict copy)
{
#pragma GCC unroll 1 /* so that it is vectorised instead */
    for (size_t i = 0; i < count; i++) {
        uint16_t cost = (uint16_t)cost_at_offset(terrain, first + (ptrdiff_t)i * step);
        copy[i] = (uint8_t)(cost < UINT8_MAX ? cost : UINT8_MAX);
    }
}

/* For a tile that cannot be read in place. One that the maze does not fill is padded with walls. */
VECTOR_CODE static void copy_tile(const struct terrain *given, uint32_t top, uint32_t left,
                                  uint8_t *restrict copy)
{
    const struct terrain terrain = *given;
    const uint32_t rows = span_inside(top, SIDE, terrain.rows).end,
                   cols = span_inside(left, SIDE, terrain.cols).end;
    memset(copy, SOLVER_WALL, (size_t)SIDE * SIDE);
    for (uint32_t row = 0; row < rows; row++) {
        uint8_t *line = copy + row * SIDE, last_cells[2 * SIDE] = {0};
        const ptrdiff_t first = offset_of(&terrain, top + row, left);
        if (terrain.col_stride != 1 || terrain.cols < SIDE) {
            copy_cells(&terrain, first, terrain.col_stride, cols, line);
        } else if (cols == SIDE) {
            copy_cells(&terrain, first, 1, SIDE, line);
        } else { /* a whole vector is quicker to read than a part of one */
            copy_cells(&terrain, first - (SIDE - cols), 1, SIDE, last_cells);
            memcpy(line, last_cells + SIDE - cols, SIDE);
        }
    }
}

/* Returns false if a cost is out of range. */
VECTOR_INLINE bool load_tile(const struct terrain *terrain, struct tile *tile)
{
    const uint32_t row = tile->row, col = tile->col;
    uint8_t copy[SIDE * SIDE];
    bool is_in_place = row + SIDE <= terrain->rows && col + SIDE <= terrain->cols &&
                       !terrain->is_wide && terrain->col_stride == 1;
    if (!is_in_place)
        copy_tile(terrain, row, col, copy);
    bool is_valid = load_costs(&tile->cost, is_in_place ? terrain_address(terrain, row, col) : copy,
                               is_in_place ? terrain->stride : SIDE);
    tile->rim[COSTS] = rim_of(&tile->cost);
    return is_valid;
}

/* Times with their base raised by `seconds`. */
VECTOR_INLINE vector rebased(vector time, vector seconds)
{
    return vec_without(vec_add(time, seconds), is_zero(time));
}

/* Gives the tile's times as counted from a later base. */
VECTOR_INLINE void rebase_tile(struct tile *tile, uint32_t base, union cells *time)
{
    const vector seconds = vec_all((uint8_t)(base - tile->base < 255 ? base - tile->base : 255));
    const vector last = vec_all((uint8_t)(tile->base + 255)), final = vec_all(FINAL);
    UNROLLED(i, VECTORS)
    {
        vector old = tile->time.at[i];
        time->at[i] = rebased(old, seconds);
        vector passed = vec_xor(vec_equal(time->at[i], final), vec_equal(old, final));
        tile->cost.at[i] = vec_or(vec_without(tile->cost.at[i], passed),
                                  vec_and(vec_subtract_wrapping(last, old), passed));
    }
}

/* Whether a cell has this time, which must be within a few seconds of its own if it is final. */
static inline bool has_time(const struct tile *tile, size_t byte, uint32_t time)
{
    uint8_t own = tile->time.byte[byte];
    if (time > tile->base)
        return own == (int64_t)tile->base + 255 - time && own != UNREACHED;
    return tile->cost.byte[byte] == (uint8_t)time && own == FINAL;
}

#endif
