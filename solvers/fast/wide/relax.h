/* The times of a tile's 16x16 cells, and the relaxation that works on them.
 *
 * Each lane owns a block of 4x4 cells, and at[i][j] holds cell (i, j) of every block. So a cell's
 * neighbours are in the same lane of other vectors, or at a block's edge one lane away.
 *
 * Times count down: a greater number is earlier, and 0 is unreached. A step is then a subtraction,
 * and a step of WALL never leaves anything. */
#ifndef SOLVERS_FAST_WIDE_RELAX_H
#define SOLVERS_FAST_WIDE_RELAX_H

#include "../tile_store.h"
#include "../vector/lanes.h"

enum { WALL = LANE_MAX };

union cells {
    lanes at[4][4], each[16];
    lane number[4][4][LANES];
};

static inline lane *cell_in(union cells *cells, size_t row, size_t col)
{
    return &cells->number[row % 4][col % 4][row / 4 * 4 + col / 4];
}

VECTOR_INLINE lanes is_value(lanes all, lane value)
{
    return lanes_equal(all, lanes_all(value));
}

/* What the moves into each cell take.
 *
 * A diagonal move that cuts no corner needs two more cells to be open. One is above or below the
 * cell entered, and is the same for both moves from that row: a wall there makes the step a WALL.
 * The other is below or above the cell left, and is the same for both moves from it: `open` masks
 * that cell's time. */
struct steps {
    const union cells *straight;
    const union cells *from_above, *from_below; /* diagonally; NULL with four neighbours */
    const union cells *open;                    /* all ones, or 0 for a wall; NULL if none matter */
};

/* Cell j of each block's row, where -1 and 4 are cells of the next blocks. */
VECTOR_INLINE lanes along_row(const lanes row[4], int j)
{
    return j < 0   ? lanes_moved(row[3], SOLVER_RIGHT)
           : j > 3 ? lanes_moved(row[0], SOLVER_LEFT)
                   : row[j & 3];
}

/* Passes times on through each block: down and right if `way` is 1, or up and left if it is -1. */
VECTOR_INLINE void sweep(lanes time[4][4], struct steps steps, int way)
{
    lanes before[4]; /* the row that the sweep comes from */
    UNROLLED(j, 4)
    before[j] = lanes_moved(time[way > 0 ? 3 : 0][j], way > 0 ? SOLVER_DOWN : SOLVER_UP);
    UNROLLED(row, 4)
    {
        int i = way > 0 ? row : 3 - row;
        const union cells *diagonal = way > 0 ? steps.from_above : steps.from_below;
        lanes source[4];
        UNROLLED(j, 4)
        source[j] = steps.open ? lanes_and(before[j], steps.open->at[i][j]) : before[j];
        UNROLLED(col, 4)
        {
            int j = way > 0 ? col : 3 - col;
            lanes best = time[i][j];
            lanes aslant = lanes_max(along_row(source, j - 1), along_row(source, j + 1));
            if (diagonal)
                best = lanes_max(best, lanes_minus(aslant, diagonal->at[i][j]));
            lanes beside = lanes_max(before[j], along_row(time[i], j - way));
            time[i][j] = lanes_max(best, lanes_minus(beside, steps.straight->at[i][j]));
        }
        UNROLLED(j, 4) before[j] = time[i][j];
    }
}

/* Sweeps both ways until nothing improves. */
VECTOR_INLINE void relax_with(union cells *stored, struct steps steps)
{
    lanes time[4][4], changed;
    UNROLLED(k, 16) time[k / 4][k % 4] = stored->each[k];
    do {
        sweep(time, steps, 1);
        sweep(time, steps, -1);
        changed = lanes_all(0);
        UNROLLED(k, 16)
        {
            changed = lanes_or(changed, lanes_xor(time[k / 4][k % 4], stored->each[k]));
            stored->each[k] = time[k / 4][k % 4];
        }
    } while (lanes_any(changed));
}

/* A wall's product overflows, and is below the wall itself. */
VECTOR_INLINE lanes weighted(lanes cost, lane weight)
{
    return lanes_max(lanes_times(cost, lanes_all(weight)), cost);
}

VECTOR_INLINE void relax_round_corners(union cells *time, const union cells *cost,
                                       const union cells *straight, const union cells *diagonal)
{
    union cells open, from_above, from_below;
    UNROLLED(j, 4)
    {
        lanes wall[6];
        UNROLLED(i, 4)
        {
            lanes is_wall = is_value(cost->at[i][j], WALL);
            open.at[i][j] = is_value(is_wall, 0);
            wall[i + 1] = lanes_and(is_wall, lanes_all(WALL));
        }
        wall[0] = lanes_moved(wall[4], SOLVER_DOWN);
        wall[5] = lanes_moved(wall[1], SOLVER_UP);
        UNROLLED(i, 4)
        {
            from_above.at[i][j] = lanes_or(diagonal->at[i][j], wall[i]);
            from_below.at[i][j] = lanes_or(diagonal->at[i][j], wall[i + 2]);
        }
    }
    relax_with(time, (struct steps){straight, &from_above, &from_below, &open});
}

/* Without `has_corners`, no diagonal move into an open cell is forbidden. */
VECTOR_CODE static void relax_eight(union cells *time, const union cells *cost,
                                    lane straight_weight, lane diagonal_weight, bool has_corners)
{
    union cells straight, diagonal;
    UNROLLED(k, 16)
    {
        straight.each[k] = weighted(cost->each[k], straight_weight);
        diagonal.each[k] = weighted(cost->each[k], diagonal_weight);
    }
    if (has_corners)
        relax_round_corners(time, cost, &straight, &diagonal);
    else
        relax_with(time, (struct steps){&straight, &diagonal, &diagonal, NULL});
}

#endif
