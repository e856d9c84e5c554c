/* A map as bits, by rows and by columns, in blocks that are made when a search first enters them.
 *
 * A block has 64x64 cells, so each of its lines is one word. The outermost cells belong to the
 * blocks around it, and are there only so that every inner cell has its neighbours at hand. */
#ifndef SOLVERS_FAST_BIT_BLOCKS_H
#define SOLVERS_FAST_BIT_BLOCKS_H

#include "methods.h"
#include "octile.h"
#include "tile_store.h"

enum { BITS = 64, LAST_BIT = BITS - 1, INNER = BITS - 2 };

struct block {
    /* By the axis of a move, which is move % 2: first the columns, then the rows. */
    uint64_t open[2][BITS];
    /* The open cells at which a run of each move stops: jump points, and those outside. */
    uint64_t stop[4][BITS];
    uint64_t lacks_time[BITS];
    struct block *beside[4]; /* NULL until it is made */
    struct place first;      /* of bit 0 in line 0; -1 at the map's edge */
    uint32_t time[BITS][BITS];
};

/* Swaps the off-diagonal quarters of ever smaller squares. */
ALWAYS_INLINE void transpose_bits(uint64_t *restrict line, const uint64_t *restrict given)
{
    uint64_t low = UINT32_MAX;
    UNROLLED(level, 6)
    {
        const size_t half = (size_t)32 >> level;
        for (size_t square = 0; square < BITS; square += 2 * half)
#pragma GCC unroll 1 /* so that it is vectorised instead */
            for (size_t i = square; i < square + half; i++) {
                const uint64_t a = level ? line[i] : given[i],
                               b = level ? line[i + half] : given[i + half],
                               swapped = (a >> half ^ b) & low;
                line[i] = a ^ swapped << half;
                line[i + half] = b ^ swapped;
            }
        low ^= low << half / 2;
    }
}

/* A jump point is a cell at which a wall beside the run has just ended. */
ALWAYS_INLINE void find_stops(struct block *block)
{
    transpose_bits(block->open[0], block->open[1]);
    for (size_t axis = 0; axis < 2; axis++)
        for (size_t line = 1; line <= INNER; line++) {
            const uint64_t *open = &block->open[axis][line], a = open[-1], b = open[1];
            block->lacks_time[line] = *open;
            block->stop[axis][line] = *open & ((a & ~(a >> 1)) | (b & ~(b >> 1)) | 1);
            block->stop[axis + 2][line] =
                *open & ((a & ~(a << 1)) | (b & ~(b << 1)) | (uint64_t)1 << LAST_BIT);
        }
}

#ifdef HAS_VECTORS
static inline bool can_read_vectors(const struct terrain *terrain)
{
    return may_use_vectors(terrain) && !terrain->is_wide && terrain->col_stride == 1 &&
           terrain->cols >= BITS;
}

/* At the map's sides it reads the nearest 64 cells of each row, and shifts their bits. */
VECTOR_CODE static bool read_vectors(const struct terrain *terrain, struct block *block,
                                     struct span rows, struct span cols)
{
    const uint32_t past_end = cols.first ? 0 : BITS - cols.end;
    const uint8_t *cost = terrain_address(terrain, block->first.row + rows.first,
                                          block->first.col + cols.first - past_end);
    const ptrdiff_t stride = terrain->stride;
    vector all_costs = vec_all(0);
    for (size_t row = rows.first; row < rows.end; row++) {
        const uint8_t *line = cost + (ptrdiff_t)(row - rows.first) * stride;
        vector left = vec_load(line), right = vec_load(line + sizeof left);
        uint64_t open = vec_lowest_bits(left) | (uint64_t)vec_lowest_bits(right) << 32;
        block->open[1][row] = open << cols.first >> past_end;
        all_costs = vec_or(all_costs, vec_or(left, right));
    }
    find_stops(block);
    return !vec_any(vec_subtract(all_costs, vec_all(1)));
}

/* Whether a block's walls have very many corners, or are small islands with jump points all round
 * them. Islands number a quarter of the corners that point out, less those that point in. */
VECTOR_CODE static bool is_strewn(const struct block *block)
{
    enum { MANY_CORNERS = 240, FEW_ISLANDS = 4, SHORT_COAST = 16 };
    int outward = 0, corners = 0, coast = 0;
    for (size_t row = 1; row < INNER; row++) {
        const uint64_t a = block->open[1][row], b = block->open[1][row + 1],
                       odd = (a ^ b ^ (a ^ b) >> 1) & UINT64_MAX >> 1;
        corners += __builtin_popcountll(odd);
        outward += __builtin_popcountll(odd & ((a & b) | (a & b) >> 1));
        coast += 2 * __builtin_popcountll(a ^ b);
    }
    const int islands = (2 * outward - corners) / 4;
    return outward > MANY_CORNERS || (islands > FEW_ISLANDS && coast < SHORT_COAST * islands);
}
#endif

/* Returns false if some cost in the block is above 1. */
static inline bool read_block(const struct terrain *terrain, struct block *block)
{
    const struct span rows = span_inside(block->first.row, BITS, terrain->rows),
                      cols = span_inside(block->first.col, BITS, terrain->cols);
    block->open[1][0] = 0;
    for (size_t row = rows.end; row < BITS; row++)
        block->open[1][row] = 0;
#ifdef HAS_VECTORS
    if (can_read_vectors(terrain))
        return read_vectors(terrain, block, rows, cols);
#endif
    uint32_t all_costs = 0;
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint64_t open = 0;
        for (uint32_t col = cols.first; col < cols.end; col++) {
            uint32_t cost = terrain_cost(terrain, block->first.row + row, block->first.col + col);
            open |= (uint64_t)(cost & 1) << col;
            all_costs |= cost;
        }
        block->open[1][row] = open;
    }
    find_stops(block);
    return all_costs <= 1;
}

/* Whether a run from `bit` meets one of its line's stops before any wall. */
ALWAYS_INLINE bool stops_before_wall(const struct block *block, uint32_t line, uint32_t bit,
                                     unsigned move)
{
    const uint64_t stops = block->stop[move][line], open = block->open[move % 2][line];
    if (move < SOLVER_DOWN)
        return stops << (BITS - bit) > ~open << (BITS - bit);
    const uint64_t ahead = open >> (bit + 1);
    return stops >> (bit + 1) & (ahead ^ (ahead + 1));
}

/* The bit at which a run from `bit` ends, given the stops of its line. */
ALWAYS_INLINE uint32_t end_of_run(uint64_t stops, uint32_t bit, unsigned move)
{
    return move < SOLVER_DOWN ? bit - 1 - (uint32_t)__builtin_clzll(stops << (BITS - bit))
                              : bit + 1 + (uint32_t)__builtin_ctzll(stops >> (bit + 1));
}

#endif
