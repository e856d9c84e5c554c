/* A byte for each of a tile's 16x16 cells, and the relaxation that works on them.
 *
 * Cell (r, c) is in vector (r mod 4, c mod 2), at row r / 4 and byte c / 2. So a cell's neighbours
 * are in other vectors, at the same place or one row or byte away, and no two cells of a vector
 * touch.
 *
 * Times count down: a greater byte is earlier, and 0 is unreached. A subtraction that stops at 0
 * then adds a cost, and a cost of 255 is a wall. */
#ifndef SOLVERS_FAST_TILES_CELLS_H
#define SOLVERS_FAST_TILES_CELLS_H

#include "../tile_store.h"
#include "../vector/vector.h"

enum { VECTORS = 8 };

union cells {
    vector at[VECTORS]; /* vector (p, q) is at[2 * p + q] */
    uint8_t byte[SIDE * SIDE];
};

/* Where a cell of the tile is, among the bytes of the vectors. */
static inline size_t byte_of(size_t row, size_t col)
{
    static const uint8_t of_row[SIDE] = {0,  64, 128, 192, 8,  72, 136, 200,
                                         16, 80, 144, 208, 24, 88, 152, 216};
    static const uint8_t of_col[SIDE] = {0, 32, 1, 33, 2, 34, 3, 35, 4, 36, 5, 37, 6, 38, 7, 39};
    return (size_t)of_row[row] + of_col[col];
}

VECTOR_INLINE vector each_row(uint64_t row)
{
    return vec_rows(row, row, row, row);
}
VECTOR_INLINE vector is_zero(vector a)
{
    return vec_equal(a, vec_all(0));
}

/* Reads 16 rows of a maze. Returns false if a cost is out of range. */
VECTOR_INLINE bool load_costs(union cells *cost, const uint8_t *first, ptrdiff_t pitch)
{
    const uint64_t even = 0x0E0C0A0806040200, odd = 0x0F0D0B0907050301;
    const vector apart = vec_rows(even, odd, even, odd);
    vector costliest = vec_all(0);
    UNROLLED(p, 4)
    {
        const uint8_t *row = first + p * pitch;
        vector a = vec_pick(vec_load_halves(row, row + 8 * pitch), apart);
        vector b = vec_pick(vec_load_halves(row + 4 * pitch, row + 12 * pitch), apart);
        vector left = vec_even_rows(a, b), right = vec_odd_rows(a, b);
        cost->at[2 * p] = vec_or(left, is_zero(left));
        cost->at[2 * p + 1] = vec_or(right, is_zero(right));
        costliest = vec_max(costliest, vec_max(a, b));
    }
    return !vec_any(vec_subtract(costliest, vec_all(SOLVER_MAX_COST)));
}

/* The times that a step from a neighbour offers the cells of vector i. */
VECTOR_INLINE vector offered(const union cells *time, const union cells *cost, int i)
{
    const vector *at = time->at, beside = at[i ^ 1];
    vector above = i >= 2 ? at[i - 2] : vec_down(at[i + 6]);
    vector below = i < 6 ? at[i + 2] : vec_up(at[i - 6]);
    vector across = i % 2 ? vec_left(beside, 1) : vec_right(beside, 1);
    /* Grouped so that two vectors of a colour share their first maximum. */
    bool is_upper = i / 2 % 2 == 0;
    vector pair = vec_max(beside, is_upper ? below : above);
    vector best = vec_max(vec_max(pair, across), is_upper ? above : below);
    return vec_subtract(best, cost->at[i]);
}

/* Relaxes until nothing improves. The vectors are the two colours of a chessboard: those of one
 * colour do not wait for each other, and every route gains two cells a round, however it turns. */
VECTOR_INLINE void relax_cells(union cells *time, const union cells *cost)
{
    static const int white[4] = {0, 3, 4, 7};
    vector changed;
    do {
        changed = vec_all(0);
        UNROLLED(i, 4)
        time->at[white[i]] = vec_max(time->at[white[i]], offered(time, cost, white[i]));
        UNROLLED(i, 4)
        {
            vector *black = &time->at[white[i] ^ 1], offer = offered(time, cost, white[i] ^ 1);
            changed = vec_or(changed, vec_subtract(offer, *black));
            *black = vec_max(*black, offer);
        }
    } while (vec_any(changed));
}

/* Whether some byte is from 1 to `most`. */
VECTOR_INLINE bool any_up_to(const union cells *cells, uint8_t most)
{
    vector greatest = vec_all(0);
    UNROLLED(i, VECTORS)
    greatest = vec_max(greatest, vec_subtract_wrapping(vec_all(0), cells->at[i]));
    return vec_any(vec_subtract(greatest, vec_all((uint8_t)(255 - most))));
}

#endif
