/* A tile of terrain: its costs, its edges, and the window of time that its lanes can count.
 *
 * Neighbouring tiles share the row or column between them. So every move, with the two cells beside
 * a diagonal, lies inside some tile, and tiles only have to tell each other the times of the cells
 * that they share. */
#ifndef SOLVERS_FAST_WIDE_TILE_H
#define SOLVERS_FAST_WIDE_TILE_H

#include "../../common/terrain.h"
#include "relax.h"

enum { PITCH = SIDE - 1 };

/* A lane t means the time `base` + LANE_MAX - t, except for these two. A cell is FINAL once the
 * base has passed it. It needs no cost after that, and keeps its time's LOW_BITS in that place. */
enum { UNREACHED = 0, FINAL = LANE_MAX, LOW_BITS = LANE_MAX / 2 };

/* A window holds a few dozen steps as long as this. With longer ones it would move on too often. */
enum { LONGEST_STEP = LANE_BITS == 16 ? 1200 : 1 << 26 };

#define NOT_QUEUED INT64_MAX

/* All that a tile's neighbours read. */
struct tile_head {
    lanes edge[4]; /* the times of the cells, by the move that crosses them */
    int64_t base, key;
    struct tile_head *beside[4];
};

struct tile {
    struct tile_head head; /* first, so that a head leads to its tile */
    uint32_t row, col;     /* of its first cell */
    bool is_loaded;        /* until then, `time` and `cost` are junk */
    bool has_walls, has_final_cells;
    union cells time, cost;
};

VECTOR_INLINE void head_clear(struct tile_head *head, lane time)
{
    UNROLLED(move, 4) head->edge[move] = lanes_all(time);
    head->base = 0;
    head->key = NOT_QUEUED;
}

/* Each edge's cells are spread over four vectors. This is the one that has cell k of each block. */
VECTOR_INLINE lanes *on_edge(union cells *cells, int move, int k)
{
    int outer = move < SOLVER_DOWN ? 0 : 3;
    return move % 2 ? &cells->at[k][outer] : &cells->at[outer][k];
}

/* All ones in the lanes of the blocks along an edge. */
VECTOR_INLINE lanes edge_blocks(int move)
{
    lane mask[LANES];
    UNROLLED(i, LANES)
    mask[i] = (move % 2 ? i % 4 : i / 4) == (move < SOLVER_DOWN ? 0 : 3) ? (lane)-1 : 0;
    return lanes_load(mask);
}

/* Gathers an edge into one vector. Opposite edges come out in the same order. */
VECTOR_INLINE lanes edge_of(union cells *cells, int move)
{
    lanes edge = lanes_all(0);
    UNROLLED(i, 4)
    {
        lanes own =
            lanes_and(*on_edge(cells, move, move < SOLVER_DOWN ? 3 - i : i), edge_blocks(move));
        edge = i == 0 ? own : lanes_or(lanes_moved(edge, move ^ 2), own);
    }
    return edge;
}

/* Gives an edge's cells these times, where they are earlier. */
VECTOR_INLINE void improve_edge(union cells *time, int move, lanes edge)
{
    UNROLLED(i, 4)
    {
        lanes *own = on_edge(time, move, move < SOLVER_DOWN ? i : 3 - i);
        *own = lanes_max(*own, lanes_and(edge, edge_blocks(move)));
        edge = lanes_moved(edge, move);
    }
}

/* How far along its edge each lane of an edge is. */
VECTOR_INLINE lanes edge_places(int move)
{
    lane place[LANES];
    UNROLLED(i, LANES) place[i] = (lane)(move % 2 ? i : i % 4 * 4 + i / 4);
    return lanes_load(place);
}

/* The rows that share vectors come one after another. Cells outside the maze are walls. */
VECTOR_INLINE void copy_costs(const struct terrain *terrain, const struct tile *tile,
                              uint16_t copy[restrict 4][4 * SIDE])
{
    typedef uint8_t row_of_bytes __attribute__((vector_size(SIDE)));
    typedef uint16_t row_of_words __attribute__((vector_size(2 * SIDE)));
    uint32_t rows = span_inside(tile->row, SIDE, terrain->rows).end,
             cols = span_inside(tile->col, SIDE, terrain->cols).end;
    const char *from = terrain_address(terrain, tile->row, tile->col);
    ptrdiff_t stride = terrain->stride;
    if (rows < SIDE || cols < SIDE || terrain->col_stride != 1) {
        memset(copy, SOLVER_WALL, sizeof *copy * 4);
        for (uint32_t row = 0; row < rows; row++)
            for (uint32_t col = 0; col < cols; col++)
                copy[row % 4][row / 4 * SIDE + col] =
                    (uint16_t)terrain_cost(terrain, tile->row + row, tile->col + col);
    } else if (terrain->is_wide) {
        UNROLLED(row, SIDE)
        memcpy(&copy[row % 4][row / 4 * SIDE], from + 2 * stride * row, sizeof(row_of_words));
    } else {
        UNROLLED(row, SIDE)
        {
            row_of_bytes bytes;
            memcpy(&bytes, from + stride * row, sizeof bytes);
            row_of_words words = __builtin_convertvector(bytes, row_of_words);
            memcpy(&copy[row % 4][row / 4 * SIDE], &words, sizeof words);
        }
    }
}

/* In a large maze, a new tile's rows are in no cache. */
static inline void prefetch_costs(const struct terrain *terrain, const struct tile *tile)
{
    size_t last = (terrain->is_wide ? 2 : 1) * (size_t)PITCH;
    for (uint32_t row = 0; row < span_inside(tile->row, SIDE, terrain->rows).end; row++) {
        uintptr_t first = (uintptr_t)terrain_address(terrain, tile->row + row, tile->col);
        fetch(first);
        fetch(first + last);
    }
}

/* Returns the highest cost. */
VECTOR_CODE static uint32_t load_tile(const struct terrain *terrain, struct tile *tile)
{
    _Alignas(64) uint16_t copy[4][4 * SIDE];
    copy_costs(terrain, tile, copy);
    for (size_t i = 0; i < 4; i++)
#pragma GCC unroll 1 /* so that it is vectorised instead */
        for (size_t block = 0; block < LANES; block++)
            UNROLLED(j, 4) tile->cost.number[i][j][block] = copy[i][4 * block + (size_t)j];
    lanes highest = lanes_all(0), walls = lanes_all(0);
    UNROLLED(k, 16)
    {
        lanes *cost = &tile->cost.each[k];
        lanes wall = lanes_and(is_value(*cost, SOLVER_WALL), lanes_all(WALL));
        highest = lanes_max(highest, *cost);
        walls = lanes_or(walls, wall);
        *cost = lanes_or(*cost, wall);
        tile->time.each[k] = lanes_all(UNREACHED);
    }
    tile->is_loaded = true;
    tile->has_walls = lanes_any(walls);
    return lanes_greatest(highest);
}

static inline lane clamped(int64_t amount)
{
    return (lane)(amount < 0 ? 0 : amount > LANE_MAX ? LANE_MAX : amount);
}

/* Times as counted from a base that is later by `shift`, or earlier if that is below 0. */
VECTOR_INLINE lanes rebased(lanes time, int64_t shift)
{
    lanes raised =
        lanes_without(lanes_plus(time, lanes_all(clamped(shift))), is_value(time, UNREACHED));
    return lanes_max(lanes_minus(raised, lanes_all(clamped(-shift))), lanes_all(UNREACHED));
}

VECTOR_CODE static void move_window(struct tile *tile, int64_t base)
{
    const lanes last = lanes_all((lane)(tile->head.base + LANE_MAX));
    UNROLLED(k, 16)
    {
        lanes *time = &tile->time.each[k], *cost = &tile->cost.each[k];
        lanes low_bits = lanes_and(lanes_minus_wrapping(last, *time), lanes_all(LOW_BITS));
        lanes was_final = is_value(*time, FINAL);
        *time = rebased(*time, base - tile->head.base);
        lanes passed = lanes_without(is_value(*time, FINAL), was_final);
        *cost = lanes_or(lanes_without(*cost, passed), lanes_and(low_bits, passed));
    }
    tile->head.base = base;
    tile->has_final_cells = true;
}

/* Whether some lane is from 1 to `most`. */
VECTOR_INLINE bool any_up_to(const union cells *cells, lane most)
{
    lanes none = lanes_all(0), mask = lanes_all(LANE_MAX), greatest = none;
    UNROLLED(k, 16)
    greatest = lanes_max(greatest, lanes_and(lanes_minus_wrapping(none, cells->each[k]), mask));
    return lanes_greatest(greatest) > LANE_MAX - most;
}

/* Whether a cell has this time. If the cell is final, the time must be within a step of its own. */
static inline bool has_time(struct tile *tile, size_t row, size_t col, int64_t time)
{
    lane own = *cell_in(&tile->time, row, col);
    if (time > tile->head.base)
        return own == tile->head.base + LANE_MAX - time && own != UNREACHED;
    return own == FINAL && *cell_in(&tile->cost, row, col) == (time & LOW_BITS);
}

#endif
