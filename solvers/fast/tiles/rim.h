/* The cells on a tile's four edges, gathered into two vectors. */
#ifndef SOLVERS_FAST_TILES_RIM_H
#define SOLVERS_FAST_TILES_RIM_H

#include "cells.h"

struct rim {
    /* The top edge's even and odd columns, then the bottom edge's. */
    vector rows;
    /* Each row has four cells of the left edge, then the four across from them on the right. */
    vector cols;
};

#define FIRST_BYTE 0xFFULL
#define LAST_BYTE (0xFFULL << 56)

VECTOR_INLINE vector first_half(void)
{
    return vec_rows(UINT64_MAX, UINT64_MAX, 0, 0);
}

VECTOR_INLINE struct rim rim_of(const union cells *cells)
{
    const vector *at = cells->at;
    struct rim rim = {vec_or(vec_and(vec_even_rows(at[0], at[1]), first_half()),
                             vec_without(vec_odd_rows(at[6], at[7]), first_half())),
                      vec_all(0)};
    UNROLLED(p, 4)
    {
        vector left = vec_right(vec_and(at[2 * p], each_row(FIRST_BYTE)), p);
        vector right = vec_left(vec_and(at[2 * p + 1], each_row(LAST_BYTE)), 3 - p);
        rim.cols = vec_or(rim.cols, vec_or(left, right));
    }
    return rim;
}

/* Gives the edges' cells these times, where they are earlier. */
VECTOR_INLINE void improve_edges(union cells *time, struct rim rim)
{
    vector *at = time->at, none = vec_all(0);
    vector top = vec_and(rim.rows, first_half()), bottom = vec_without(rim.rows, first_half());
    at[0] = vec_max(at[0], vec_even_rows(top, none));
    at[1] = vec_max(at[1], vec_odd_rows(top, none));
    at[6] = vec_max(at[6], vec_even_rows(none, bottom));
    at[7] = vec_max(at[7], vec_odd_rows(none, bottom));
    UNROLLED(p, 4)
    {
        at[2 * p] = vec_max(at[2 * p], vec_and(vec_left(rim.cols, p), each_row(FIRST_BYTE)));
        at[2 * p + 1] =
            vec_max(at[2 * p + 1], vec_and(vec_right(rim.cols, 3 - p), each_row(LAST_BYTE)));
    }
}

/* Byte `move` of the word, all along the edge that the move crosses. */
VECTOR_INLINE struct rim rim_by_edge(uint32_t bytes)
{
    const uint64_t each = 0x0101010101010101,
                   sides = SOLVER_LEFT * (each >> 32) | SOLVER_RIGHT * (each << 32);
    const uint64_t top = SOLVER_UP * each, bottom = SOLVER_DOWN * each;
    return (struct rim){vec_pick(each_row(bytes), vec_rows(top, top, bottom, bottom)),
                        vec_pick(each_row(bytes), each_row(sides))};
}

VECTOR_INLINE vector difference(vector a, vector b)
{
    return vec_or(vec_subtract(a, b), vec_subtract(b, a));
}

/* How far along its edge each cell is from a column or a row of the tile. */
VECTOR_INLINE struct rim rim_distances(uint8_t row, uint8_t col)
{
    const uint64_t even = 0x0E0C0A0806040200, odd = 0x0F0D0B0907050301;
    const uint64_t four = 0x0302010003020100, next = 0x0404040404040404;
    return (struct rim){
        difference(vec_rows(even, odd, even, odd), vec_all(col)),
        difference(vec_rows(four, four + next, four + 2 * next, four + 3 * next), vec_all(row))};
}

/* The greatest byte on each edge of a rim, by the move that crosses it. */
VECTOR_INLINE void greatest_by_edge(vector rows, vector cols, uint8_t greatest[4])
{
    rows = vec_max(rows, vec_left(rows, 4));
    cols = vec_max(cols, vec_swap_halves(cols));
    vector all = vec_max(vec_even_rows(rows, cols), vec_odd_rows(rows, cols));
    all = vec_max(all, vec_left(all, 2));
    all = vec_max(all, vec_left(all, 1));
    uint8_t byte[sizeof all];
    memcpy(byte, &all, sizeof all);
    greatest[SOLVER_UP] = byte[0];
    greatest[SOLVER_LEFT] = byte[8];
    greatest[SOLVER_RIGHT] = byte[12];
    greatest[SOLVER_DOWN] = byte[16];
}

#endif
