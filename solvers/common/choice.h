/* Which solver `auto` calls. Each is exact, so the choice is one of speed and memory alone. */
#ifndef SOLVERS_COMMON_CHOICE_H
#define SOLVERS_COMMON_CHOICE_H

#include "../vector/vector.h"
#include "grid.h"
#include "places.h"

enum choice { CHOICE_TILES, CHOICE_PACKED, CHOICE_DIAL };

enum {
    FEWEST_CELLS = 64,     /* fewer are over before a tile is set up */
    THINNEST = 8,          /* a thinner maze leaves most of each tile empty */
    SMALL_CELLS = 1 << 20, /* up to here, part-filled tiles waste no memory that matters */
    CORRIDOR_STEPS = 32,
    CORRIDOR_TURNS = 4,
    /* In corridors, ends nearer than the side over this are not worth packed's copy of the maze. */
    NEAR_SHARE = 48,
};

static inline bool tiles_can_run(const struct solver_problem *problem)
{
#ifdef HAS_VECTORS
    /* In a single row or column, an estimate could pass 32 bits. */
    return !problem->no_vectors && vectors_work() && problem->rows + problem->cols < 250000000;
#else
    (void)problem;
    return false;
#endif
}

/* Whether part-filled tiles add at most a third to the maze. */
static inline bool fills_its_tiles(const struct solver_problem *problem)
{
    uint64_t rows = problem->rows, cols = problem->cols;
    return 3 * ((rows + 15) / 16 * 16) * ((cols + 15) / 16 * 16) <= 4 * rows * cols;
}

/* A bit for each move that leads to an open cell. */
static inline unsigned ways_from(const struct solver_problem *problem, uint32_t row, uint32_t col)
{
    size_t cols = problem->cols;
    const uint8_t *cell = problem->cost + row * cols + col;
    return (unsigned)(row > 0 && *(cell - cols)) << SOLVER_UP |
           (unsigned)(col > 0 && cell[-1]) << SOLVER_LEFT |
           (unsigned)(row + 1 < problem->rows && cell[cols]) << SOLVER_DOWN |
           (unsigned)(col + 1 < cols && cell[1]) << SOLVER_RIGHT;
}

/* Whether a cell lies in a corridor with no fork and few turns. packed runs along one far faster
 * than a tile can be relaxed for its sake. A dead end counts as a turn. */
static inline bool is_in_straight_corridor(const struct solver_problem *problem, uint32_t cell)
{
    uint32_t row = cell / problem->cols, col = cell % problem->cols;
    unsigned ways = ways_from(problem, row, col), turns = 0;
    unsigned others = ways & (ways - 1);
    if (ways == 0 || (others & (others - 1)) != 0)
        return false;
    unsigned move = (unsigned)__builtin_ctz(ways);
    for (int step = 0; step < CORRIDOR_STEPS; step++) {
        row += row_step(move);
        col += col_step(move);
        ways = ways_from(problem, row, col) & ~(1U << (move ^ 2));
        if (ways == 1U << move)
            continue;
        if ((ways & (ways - 1)) != 0 || ++turns > CORRIDOR_TURNS)
            return false;
        move = ways == 0 ? move ^ 2 : (unsigned)__builtin_ctz(ways);
    }
    return true;
}

static inline bool ends_are_near(const struct solver_problem *problem)
{
    uint32_t cols = problem->cols, side = problem->rows < cols ? problem->rows : cols;
    return gap(problem->start / cols, problem->goal / cols) +
               gap(problem->start % cols, problem->goal % cols) <
           side / NEAR_SHARE;
}

static inline enum choice choose_solver(const struct solver_problem *problem)
{
    uint32_t cells = problem->rows * problem->cols;
    if (problem->has_zero_costs)
        return CHOICE_DIAL;
    if (!tiles_can_run(problem) || !ends_are_open(problem) || cells < FEWEST_CELLS ||
        problem->rows < THINNEST || problem->cols < THINNEST ||
        (cells > SMALL_CELLS && !fills_its_tiles(problem)))
        return CHOICE_PACKED;
    bool is_corridor = is_in_straight_corridor(problem, problem->start) &&
                       is_in_straight_corridor(problem, problem->goal);
    return is_corridor && !ends_are_near(problem) ? CHOICE_PACKED : CHOICE_TILES;
}

#endif
