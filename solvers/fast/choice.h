/* Which solver `auto` calls. Each is exact, so the choice is one of speed and memory alone. */
#ifndef SOLVERS_FAST_CHOICE_H
#define SOLVERS_FAST_CHOICE_H

#include "vector/vector.h"

enum choice { CHOICE_TILES, CHOICE_PACKED, CHOICE_DIAL, CHOICE_DEAD_ENDS, CHOICE_CORRIDORS };

enum {
    THINNEST = 5,          /* a thinner maze leaves most of each tile empty */
    SMALL_CELLS = 1 << 20, /* up to here, part-filled tiles waste no memory that matters */
    SAMPLE_SIDE = 16,
    FEW_PASSAGES = 12, /* corridors that leave the sample add a few */
    /* In corridors, ends nearer than the side over this are not worth packed's copy of the maze. */
    NEAR_SHARE = 48,
    FAR_SHARE = 4,
    NARROWEST_FILLED = 34, /* a vector, and a cell on each side */
};

static inline bool tiles_can_run(const struct solver_problem *problem)
{
    /* In a single row or column, an estimate could pass 32 bits. */
    return !problem->no_vectors && vectors_work() && problem->rows + problem->cols < 250000000;
}

/* Whether the maze is not too thin, and part-filled tiles add at most a fifth to a large one. */
static inline bool fills_its_tiles(uint64_t rows, uint64_t cols)
{
    if (rows < THINNEST || cols < THINNEST)
        return false;
    return rows * cols <= SMALL_CELLS ||
           5 * ((rows + 15) / 16 * 16) * ((cols + 15) / 16 * 16) <= 6 * rows * cols;
}

/* The first of SAMPLE_SIDE rows, or columns, round one. */
static inline size_t sample_start(uint32_t middle, uint32_t length)
{
    uint32_t first = middle < SAMPLE_SIDE / 2 ? 0 : middle - SAMPLE_SIDE / 2;
    return first + SAMPLE_SIDE < length ? first : length - SAMPLE_SIDE - 1;
}

static inline unsigned sum_of(const uint8_t count[SAMPLE_SIDE])
{
    unsigned sum = 0;
#pragma GCC unroll 1
    for (size_t i = 0; i < SAMPLE_SIDE; i++)
        sum += count[i];
    return sum;
}

enum ground { OPEN_GROUND, STRAIGHT_CORRIDORS, WINDING_CORRIDORS };

/* What lies round a cell, by the passages between open cells. Corridors without loops have about
 * one for each cell, and open ground has two. */
static inline enum ground ground_round(const struct solver_problem *problem, uint32_t cell)
{
    size_t cols = problem->cols;
    const uint8_t *line = problem->cost + sample_start(cell / problem->cols, problem->rows) * cols +
                          sample_start(cell % problem->cols, problem->cols);
    uint8_t open[SAMPLE_SIDE] = {0}, right[SAMPLE_SIDE] = {0}, down[SAMPLE_SIDE] = {0};
    for (size_t row = 0; row < SAMPLE_SIDE; row++, line += cols) {
#pragma GCC unroll 1 /* so that it is vectorised instead */
        for (size_t col = 0; col < SAMPLE_SIDE; col++) {
            uint8_t is_open = line[col] != SOLVER_WALL;
            open[col] += is_open;
            right[col] += (uint8_t)(is_open & (line[col + 1] != SOLVER_WALL));
            down[col] += (uint8_t)(is_open & (line[col + cols] != SOLVER_WALL));
        }
    }
    unsigned rightward = sum_of(right), downward = sum_of(down);
    if (rightward + downward > sum_of(open) + FEW_PASSAGES)
        return OPEN_GROUND;
    return rightward > 2 * FEW_PASSAGES && downward > 2 * FEW_PASSAGES ? WINDING_CORRIDORS
                                                                       : STRAIGHT_CORRIDORS;
}

static inline enum choice choose_solver(const struct solver_problem *problem)
{
    uint32_t rows = problem->rows, cols = problem->cols;
    if (problem->has_zero_costs)
        return CHOICE_DIAL;
    if (!tiles_can_run(problem) || !ends_are_open(problem) || !fills_its_tiles(rows, cols))
        return CHOICE_PACKED;
    if (rows <= SAMPLE_SIDE || cols <= SAMPLE_SIDE)
        return CHOICE_TILES;
    /* In corridors the front is a few cells wide, so a tile is relaxed for little. Straight ones
     * are best followed to their ends. Winding ones suit packed, unless the ends are far enough
     * apart for it to pay to fill every dead end in the maze. */
    uint32_t apart = gap(problem->start / cols, problem->goal / cols) +
                     gap(problem->start % cols, problem->goal % cols);
    if (apart < (rows < cols ? rows : cols) / NEAR_SHARE)
        return CHOICE_TILES;
    enum ground start = ground_round(problem, problem->start),
                goal = start == OPEN_GROUND ? start : ground_round(problem, problem->goal);
    if (goal == OPEN_GROUND)
        return CHOICE_TILES;
    if (start == STRAIGHT_CORRIDORS || goal == STRAIGHT_CORRIDORS)
        return CHOICE_CORRIDORS;
    return apart >= (rows + cols) / FAR_SHARE && cols >= NARROWEST_FILLED ? CHOICE_DEAD_ENDS
                                                                          : CHOICE_PACKED;
}

#endif
