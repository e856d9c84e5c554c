/* The field of arrival times that bfs, heap and dial fill, and the walk back along it. */
#ifndef SOLVERS_COMMON_FIELD_H
#define SOLVERS_COMMON_FIELD_H

#include "grid.h"

#define FIELD_WALL (UINT32_MAX - SOLVER_MAX_WIDE_COST)

struct field {
    struct padded grid;
    uint32_t *time; /* of each cell that is reached; for any other, FIELD_WALL plus its cost */
    /* The bits of a time that are kept. Wide costs may add up to more than a word holds, but the
     * walk back only compares neighbours, and it adds the whole time up again. */
    uint32_t time_mask;
    /* Where costs may be zero, the move by which each cell was reached; otherwise NULL. Times alone
     * would lead the walk back round and round a group of free cells. */
    uint8_t *way_in;
};

static inline void field_fill(uint32_t *restrict line, size_t stride,
                              const struct solver_problem problem)
{
    for (size_t row = 0; row < (size_t)problem.rows + 2; row++, line += stride) {
        size_t col = 0;
        if (row >= 1 && row <= problem.rows)
            for (; col < problem.cols; col++)
                line[col] = FIELD_WALL + cost_at(&problem, (row - 1) * problem.cols + col);
        for (; col < stride; col++)
            line[col] = FIELD_WALL;
    }
}

/* Returns a field in which only the start is reached. The start must be open. */
static inline struct field field_from_start(const struct solver_problem *problem,
                                            struct solver_scratch *scratch)
{
    const struct padded grid = padded_grid(problem);
    uint32_t *time = scratch->alloc(scratch, grid.size * sizeof *time);
    field_fill(time, grid.stride, *problem);
    uint32_t start_cost = cost_at(problem, problem->start);
    time[grid.start] = problem->wide_cost || start_cost == SOLVER_ZERO ? 0 : start_cost - 1;
    uint32_t time_mask = problem->wide_cost ? UINT32_MAX / 2 : UINT32_MAX;
    uint8_t *way_in = problem->has_zero_costs ? scratch->alloc(scratch, grid.size) : NULL;
    return (struct field){grid, time, time_mask, way_in};
}

static inline size_t field_neighbour(const struct field *field, size_t cell, int move)
{
    const size_t stride = field->grid.stride, step[4] = {0 - stride, SIZE_MAX, stride, 1};
    return cell + step[move];
}

/* False for a wall. Walls lie all round the maze, so a search needs no bounds checks. */
static inline bool field_is_unreached(const struct field *field, size_t cell)
{
    return field->time[cell] > FIELD_WALL;
}

/* Enters an unreached cell by `move`, from a neighbour whose time is `now`. Returns `now` plus the
 * cell's cost. */
static inline uint32_t field_enter(const struct field *field, size_t cell, int move, uint32_t now)
{
    uint32_t arrival = now - FIELD_WALL + field->time[cell];
    if (__builtin_expect(field->way_in != NULL, 0)) {
        field->way_in[cell] = (uint8_t)move;
        arrival -= field->time[cell] & SOLVER_ZERO; /* which stands for a cost of 0 */
    }
    field->time[cell] = arrival & field->time_mask;
    return arrival;
}

static inline void field_follow_ways_in(const struct field *field, struct solver_scratch *scratch,
                                        struct solver_result *result)
{
    const struct padded grid = field->grid;
    uint8_t *end = (uint8_t *)scratch->alloc(scratch, grid.size) + grid.size, *moves = end;
    for (uint32_t at = grid.goal; at != grid.start; at -= grid.step[*moves])
        *--moves = field->way_in[at];
    give_moves(result, 0, moves, end);
}

/* The canonical way back is the first neighbour whose time is this cell's less its cost. */
static inline void field_follow_times(const struct field field, const struct solver_problem problem,
                                      struct solver_scratch *scratch, struct solver_result *result)
{
    const size_t unpadded_step[4] = {0 - (size_t)problem.cols, SIZE_MAX, problem.cols, 1};
    uint32_t room = most_moves(&problem, problem.wide_cost ? UINT32_MAX : result->time);
    uint8_t *end = (uint8_t *)scratch->alloc(scratch, room) + room, *moves = end;
    uint64_t whole_time = 0;
    for (size_t at = field.grid.goal, cell = problem.goal; at != field.grid.start;) {
        uint32_t cost = cost_at(&problem, cell), before = (field.time[at] - cost) & field.time_mask;
        whole_time += cost;
        int back = SOLVER_UP;
        while (back < SOLVER_RIGHT && field.time[field_neighbour(&field, at, back)] != before)
            back++;
        at = field_neighbour(&field, at, back);
        cell += unpadded_step[back];
        *--moves = (uint8_t)(back ^ 2);
    }
    result->long_time = problem.wide_cost ? whole_time : 0;
    give_moves(result, 0, moves, end);
}

/* Fills in the result with the goal's time and its route, if the goal was reached. */
static inline void field_answer(const struct field *field, const struct solver_problem *problem,
                                struct solver_scratch *scratch, struct solver_result *result)
{
    if (field_is_unreached(field, field->grid.goal))
        return;
    result->status = SOLVER_FOUND;
    result->time = field->time[field->grid.goal];
    if (problem->time_only && !problem->wide_cost)
        return;
    if (field->way_in)
        field_follow_ways_in(field, scratch, result);
    else
        field_follow_times(*field, *problem, scratch, result);
}

#endif
