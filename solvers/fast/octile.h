/* What the methods for game maps share. Such a map has eight neighbours, no cut corners and equal
 * costs. A best route on it is made of legs, each of which goes diagonally and then straight. */
#ifndef SOLVERS_FAST_OCTILE_H
#define SOLVERS_FAST_OCTILE_H

#include "../common/terrain.h"

/* The methods need a diagonal to cost more than one straight move, and less than two. */
static inline bool has_octile_moves(const struct terrain *terrain)
{
    return !terrain->cuts_corners && terrain->diagonal > terrain->straight &&
           terrain->diagonal < 2 * terrain->straight;
}

struct place {
    uint32_t row, col;
};

static inline struct place first_start(const struct terrain *terrain)
{
    return (struct place){terrain->starts[0] / terrain->cols, terrain->starts[0] % terrain->cols};
}

ALWAYS_INLINE struct place moved(struct place place, unsigned move, uint32_t steps)
{
    return (struct place){place.row + steps * row_step(move), place.col + steps * col_step(move)};
}

ALWAYS_INLINE uint64_t least_time_between(const struct terrain *terrain, struct place a,
                                          struct place b)
{
    return least_time(terrain, gap(a.row, b.row), gap(a.col, b.col));
}

/* The two straight moves that a diagonal lies between. */
ALWAYS_INLINE unsigned vertical_part(unsigned diagonal)
{
    return (diagonal + 1) & 2;
}

ALWAYS_INLINE unsigned horizontal_part(unsigned diagonal)
{
    return (diagonal & 2) | 1;
}

struct octile_leg {
    unsigned diagonal, straight; /* moves */
    uint32_t diagonal_steps, straight_steps;
};

static inline struct octile_leg leg_between(struct place from, struct place to)
{
    uint32_t rows = gap(from.row, to.row), cols = gap(from.col, to.col);
    unsigned down = to.row > from.row, right = to.col > from.col;
    unsigned diagonal = SOLVER_UP_LEFT + 2 * right + (down ^ right);
    return (struct octile_leg){diagonal,
                               rows > cols ? vertical_part(diagonal) : horizontal_part(diagonal),
                               rows < cols ? rows : cols, gap(rows, cols)};
}

/* Returns the end of the moves that it wrote. */
static inline uint8_t *write_leg(uint8_t *moves, struct octile_leg leg)
{
    memset(moves, (int)leg.diagonal, leg.diagonal_steps);
    memset(moves + leg.diagonal_steps, (int)leg.straight, leg.straight_steps);
    return moves + leg.diagonal_steps + leg.straight_steps;
}

/* Answers the query if one leg over cells that cost 1 joins its ends, as nothing could be quicker.
 * The start must be open. */
static inline bool go_directly(const struct terrain *terrain, struct solver_scratch *scratch,
                               struct solver_result *result)
{
    const struct place start = first_start(terrain), goal = {terrain->goal_row, terrain->goal_col};
    const struct octile_leg leg = leg_between(start, goal);
    const ptrdiff_t down = move_offset(terrain, vertical_part(leg.diagonal)),
                    across = move_offset(terrain, horizontal_part(leg.diagonal)),
                    ahead = move_offset(terrain, leg.straight);
    ptrdiff_t at = offset_of(terrain, start.row, start.col);
    for (uint32_t step = 0; step < leg.diagonal_steps; step++, at += down + across)
        if (cost_at_offset(terrain, at + down + across) != 1 ||
            cost_at_offset(terrain, at + down) == SOLVER_WALL ||
            cost_at_offset(terrain, at + across) == SOLVER_WALL)
            return false;
    for (uint32_t step = 0; step < leg.straight_steps; step++)
        if (cost_at_offset(terrain, at += ahead) != 1)
            return false;
    if (give_time(terrain, least_time_between(terrain, start, goal), result)) {
        uint8_t *moves = scratch->alloc(scratch, leg.diagonal_steps + leg.straight_steps);
        give_moves(result, terrain->starts[0], moves, write_leg(moves, leg));
    }
    return true;
}

/* Whether the query has one start and a goal, both open, and such moves. */
static inline bool is_octile_query(const struct terrain *terrain)
{
    return has_octile_moves(terrain) && terrain->start_count == 1 && !terrain->field &&
           !is_goal_walled(terrain) &&
           is_open_cell(terrain, first_start(terrain).row, first_start(terrain).col);
}

#endif
