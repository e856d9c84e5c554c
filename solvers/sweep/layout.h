/* Where sweep keeps each cell.
 *
 * Diagonal k holds the cells with row + column = k, indexed by row, in vectors of 16 rows.
 * Sixteen diagonals form a band, which stores only the vectors that touch the maze, with one
 * vector of NEVER after each diagonal so that a neighbour's load needs no bounds check. */
#ifndef SOLVERS_SWEEP_LAYOUT_H
#define SOLVERS_SWEEP_LAYOUT_H

#include "../common/grid.h"

enum { LANES = 16, BAND = 16, NEVER = UINT16_MAX };

struct band {
    size_t offset;         /* of the first stored cell of its first diagonal */
    uint32_t first, count; /* the stored vectors of each diagonal */
    uint32_t base;         /* seconds to add to its 16-bit times */
};

struct layout {
    struct band *band;
    uint32_t band_count;
    uint16_t *time;
    int8_t *cost; /* a wall is -1, which widens to NEVER */
};

static inline uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static inline size_t band_pitch(const struct band *band)
{
    return ((size_t)band->count + 1) * LANES;
}

/* Returns the index of the first stored cell of diagonal k. */
static inline size_t layout_diagonal(const struct layout *layout, uint32_t k)
{
    const struct band *band = &layout->band[k / BAND];
    return band->offset + k % BAND * band_pitch(band);
}

static inline size_t layout_cell(const struct layout *layout, uint32_t row, uint32_t col)
{
    uint32_t k = row + col;
    return layout_diagonal(layout, k) + row - (size_t)layout->band[k / BAND].first * LANES;
}

/* Returns a cell's time, or UINT32_MAX if it is not reached. Its diagonal must be open. */
static inline uint32_t layout_time(const struct layout *layout, uint32_t row, uint32_t col)
{
    uint16_t stored = layout->time[layout_cell(layout, row, col)];
    return stored == NEVER ? UINT32_MAX : layout->band[(row + col) / BAND].base + stored;
}

/* Nothing is filled in yet: each band is written just before the front gets to it. */
static inline struct layout layout_create(const struct solver_problem *problem,
                                          struct solver_scratch *scratch)
{
    struct layout layout = {.band_count = (problem->rows + problem->cols - 2) / BAND + 1};
    layout.band = scratch->alloc(scratch, layout.band_count * sizeof *layout.band);
    size_t size = LANES;
    for (uint32_t b = 0; b < layout.band_count; b++) {
        uint32_t k = b * BAND, first = (k - least(k, problem->cols - 1)) / LANES;
        uint32_t count = least(b, (problem->rows - 1) / LANES) - first + 1;
        layout.band[b] = (struct band){.offset = size, .first = first, .count = count};
        size += BAND * band_pitch(&layout.band[b]);
    }
    layout.time = scratch->alloc(scratch, size * sizeof *layout.time);
    layout.cost = scratch->alloc(scratch, size);
    memset(layout.time, 0xFF, LANES * sizeof *layout.time);
    return layout;
}

#endif
