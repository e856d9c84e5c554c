#include "gen/hills.h"

#include <stdlib.h>

enum { ONE = 1 << 16 }; /* heights and shares are fractions of this */

/* Rises from 0 to ONE over a period, and is level at both ends. */
static uint64_t eased(uint64_t along, uint64_t period)
{
    return along * along * (3 * period - 2 * along) * ONE / (period * period * period);
}

static uint64_t between(uint64_t from, uint64_t to, uint64_t share)
{
    return (from * (ONE - share) + to * share) / ONE;
}

static uint64_t lattice_height(uint64_t seed, uint64_t row, uint64_t col)
{
    struct prng prng = prng_stream(seed, row << 32 | col);
    return prng_below(&prng, ONE);
}

static uint64_t height_on_lattice_column(uint64_t seed, uint32_t row, uint32_t column,
                                         uint32_t period)
{
    return between(lattice_height(seed, row / period, column),
                   lattice_height(seed, row / period + 1, column), eased(row % period, period));
}

static inline void add_octave(uint32_t *height, uint32_t cols, uint32_t row, uint64_t seed,
                              uint32_t period, uint32_t weight)
{
    for (uint32_t first = 0; first < cols; first += period) {
        uint64_t left = height_on_lattice_column(seed, row, first / period, period),
                 right = height_on_lattice_column(seed, row, first / period + 1, period);
        for (uint32_t along = 0; along < period && first + along < cols; along++)
            height[first + along] += weight * (uint32_t)between(left, right, eased(along, period));
    }
}

/* The two octaves add up to five times ONE, and seldom come near either end. So half of ONE is cut
 * off at each, which leaves level valleys and peaks. */
void draw_hills(struct maze *maze, uint32_t max_cost, struct prng *prng)
{
    enum { LOWEST = ONE / 2, RANGE = 4 * ONE };
    uint64_t large = prng_next(prng), small = prng_next(prng);
    AUTO uint32_t *height = xcalloc(maze->grid.cols, sizeof *height);
    for (uint32_t row = 0; row < maze->grid.rows; row++) {
        add_octave(height, maze->grid.cols, row, large, 64, 4);
        add_octave(height, maze->grid.cols, row, small, 16, 1);
        for (uint32_t col = 0; col < maze->grid.cols; col++) {
            uint64_t own = height[col] < LOWEST ? 0 : height[col] - LOWEST;
            own = own < RANGE ? own : RANGE - 1;
            maze_set_usual(maze, row * maze->grid.cols + col,
                           1 + (uint32_t)(own * max_cost / RANGE));
            height[col] = 0;
        }
    }
}
