/* The field of arrival times that bfs, heap and dial fill, and the walk back along it.
 *
 * The cost belongs to the cell entered, so the first neighbour to be settled is the best way in.
 * A cell's time is therefore final when it is first reached: it is queued once, no queue needs
 * decrease-key, and a search may stop as soon as it reaches the goal. */
#ifndef SOLVERS_COMMON_FIELD_H
#define SOLVERS_COMMON_FIELD_H

#include "grid.h"

/* One word per cell: its time once reached, and until then FIELD_WALL plus its cost. */
#define FIELD_WALL (UINT32_MAX - SOLVER_MAX_WIDE_COST)

struct field {
    struct padded grid;
    uint32_t *time;
    /* Where costs may be zero, the move by which each cell was reached; otherwise NULL. Times alone
     * would lead the walk back round and round a group of free cells. */
    uint8_t *way_in;
    bool is_wide;
};

/* The bits of a time that are kept. Wide costs may add up to more than a word holds, but the walk
 * back only compares neighbours, and it adds the whole time up again. */
FOR_EACH_CALLER uint32_t field_clock(const struct field *field)
{
    return field->is_wide ? UINT32_MAX / 2 : UINT32_MAX;
}

static inline bool field_is_waiting(uint32_t word)
{
    return word > FIELD_WALL;
}

static inline uint32_t field_cost(uint32_t waiting_word)
{
    return waiting_word - FIELD_WALL;
}

/* Returns a field in which only the start is reached. The start must be open. */
FOR_EACH_CALLER struct field field_of_width(const struct solver_problem *problem,
                                            struct solver_scratch *scratch, bool is_wide)
{
    struct padded grid = padded_grid(problem);
    uint32_t *time = scratch->alloc(scratch, grid.size * sizeof *time);
    const uint8_t *cost = problem->cost;
    size_t rows = problem->rows, cols = problem->cols;
    for (size_t row = 0; row < rows + 2; row++) {
        uint32_t *line = time + row * grid.stride;
        size_t col = 0;
        if (row >= 1 && row <= rows)
            for (size_t first = (row - 1) * cols; col < cols; col++)
                line[col] =
                    FIELD_WALL + (is_wide ? problem->wide_cost[first + col] : cost[first + col]);
        for (; col < grid.stride; col++)
            line[col] = FIELD_WALL;
    }
    time[grid.start] =
        is_wide || cost[problem->start] == SOLVER_ZERO ? 0 : cost[problem->start] - 1U;
    return (struct field){
        grid, time, problem->has_zero_costs ? scratch->alloc(scratch, grid.size) : NULL, is_wide};
}

/* The same, for a solver that takes no wide costs. */
static inline struct field field_create(const struct solver_problem *problem,
                                        struct solver_scratch *scratch)
{
    return field_of_width(problem, scratch, false);
}

/* Enters a waiting cell by `move` from a neighbour whose time is `now`. Returns its time, with all
 * its bits. */
FOR_EACH_CALLER uint32_t field_reach(const struct field *field, uint32_t cell, uint32_t now,
                                     int move, bool zeros)
{
    uint32_t cost = field_cost(field->time[cell]);
    if (zeros)
        field->way_in[cell] = (uint8_t)move;
    uint32_t time = now + (zeros ? cost % SOLVER_ZERO : cost);
    field->time[cell] = time & field_clock(field);
    return time;
}

static inline void field_follow_ways_in(const struct field *field, struct solver_scratch *scratch,
                                        struct solver_result *result)
{
    const struct padded grid = field->grid;
    uint8_t *end = (uint8_t *)scratch->alloc(scratch, grid.size) + grid.size, *moves = end;
    for (uint32_t at = grid.goal; at != grid.start; at -= grid.step[*moves])
        *--moves = field->way_in[at];
    result->moves = moves;
    result->move_count = (uint32_t)(end - moves);
}

/* Fills in the result with the goal's time and the canonical route, if the goal was reached. */
FOR_EACH_CALLER void field_answer(const struct field *field, const struct solver_problem *problem,
                                  struct solver_scratch *scratch, struct solver_result *result)
{
    const struct padded grid = field->grid;
    const uint32_t *time = field->time;
    if (field_is_waiting(time[grid.goal]))
        return;
    result->status = SOLVER_FOUND;
    result->time = time[grid.goal];
    if (problem->time_only && !field->is_wide)
        return;
    if (field->way_in) {
        field_follow_ways_in(field, scratch, result);
        return;
    }

    const uint32_t plain_step[4] = {0 - problem->cols, UINT32_MAX, problem->cols, 1};
    uint32_t room = most_moves(problem, field->is_wide ? UINT32_MAX : result->time), first = room;
    uint64_t whole_time = 0;
    uint8_t *moves = scratch->alloc(scratch, room);
    for (uint32_t at = grid.goal, cell = problem->goal; at != grid.start;) {
        uint32_t cost = field->is_wide ? problem->wide_cost[cell] : problem->cost[cell];
        uint32_t before = (time[at] - cost) & field_clock(field);
        whole_time += cost;
        unsigned back = SOLVER_UP;
        while (back < SOLVER_RIGHT && time[at + grid.step[back]] != before)
            back++;
        at += grid.step[back];
        cell += plain_step[back];
        moves[--first] = (uint8_t)(back ^ 2);
    }
    result->long_time = field->is_wide ? whole_time : 0;
    result->moves = moves + first;
    result->move_count = room - first;
}

#endif
