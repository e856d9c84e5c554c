/* The field of arrival times that bfs, heap and dial fill, and the walk back along it.
 *
 * The cost belongs to the cell entered, so the first neighbour to be settled is the best way in.
 * A cell's time is therefore final when it is first reached: it is queued once, no queue needs
 * decrease-key, and a search may stop as soon as it reaches the goal. */
#ifndef SOLVERS_COMMON_FIELD_H
#define SOLVERS_COMMON_FIELD_H

#include "grid.h"

/* One word per cell: its time once reached, and until then FIELD_WALL plus its cost. */
#define FIELD_WALL (UINT32_MAX - SOLVER_MAX_COST)

struct field {
    struct padded grid;
    uint32_t *time;
};

static inline bool field_is_waiting(uint32_t word)
{
    return word > FIELD_WALL;
}

static inline uint32_t field_cost(uint32_t waiting_word)
{
    return waiting_word - FIELD_WALL;
}

/* Returns a field in which only the start is reached. The start must be open. */
static inline struct field field_create(const struct solver_problem *problem,
                                        struct solver_scratch *scratch)
{
    struct padded grid = padded_grid(problem);
    uint32_t *time = scratch->alloc(scratch, grid.size * sizeof *time);
    size_t rows = problem->rows, cols = problem->cols;
    for (size_t row = 0; row < rows + 2; row++) {
        uint32_t *line = time + row * grid.stride;
        size_t col = 0;
        if (row >= 1 && row <= rows)
            for (const uint8_t *cost = problem->cost + (row - 1) * cols; col < cols; col++)
                line[col] = FIELD_WALL + cost[col];
        for (; col < grid.stride; col++)
            line[col] = FIELD_WALL;
    }
    time[grid.start] = problem->cost[problem->start] - 1U;
    return (struct field){grid, time};
}

/* Fills in the result with the goal's time and the canonical route, if the goal was reached. */
static inline void field_answer(const struct field *field, const struct solver_problem *problem,
                                struct solver_scratch *scratch, struct solver_result *result)
{
    const struct padded grid = field->grid;
    const uint32_t *time = field->time;
    if (field_is_waiting(time[grid.goal]))
        return;
    result->status = SOLVER_FOUND;
    result->time = time[grid.goal];
    if (problem->time_only)
        return;

    const uint32_t plain_step[4] = {0 - problem->cols, UINT32_MAX, problem->cols, 1};
    uint32_t room = most_moves(problem, result->time), first = room;
    uint8_t *moves = scratch->alloc(scratch, room);
    for (uint32_t at = grid.goal, cell = problem->goal; at != grid.start;) {
        uint32_t before = time[at] - problem->cost[cell];
        unsigned back = SOLVER_UP;
        while (back < SOLVER_RIGHT && time[at + grid.step[back]] != before)
            back++;
        at += grid.step[back];
        cell += plain_step[back];
        moves[--first] = (uint8_t)(back ^ 2);
    }
    result->moves = moves + first;
    result->move_count = room - first;
}

#endif
