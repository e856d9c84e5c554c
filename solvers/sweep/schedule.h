/* Which vectors sweep relaxes, in what order, and when it gives up.
 *
 * The lead advances a band at a time. After each advance, backward and forward passes
 * alternate over the dirty vectors until there are none, so everything behind the lead is exact
 * for routes that stay behind it. */
#ifndef SOLVERS_SWEEP_SCHEDULE_H
#define SOLVERS_SWEEP_SCHEDULE_H

#include "passes.h"
#include "skew.h"

enum {
    REBASE_AT = 8192, /* leaves the times of one diagonal room to spread over 57,000 s */
    /* Work is counted in vectors relaxed. The packed search costs about 40 of them per vector. */
    VISIT_WORK = 6,
    WORK_PER_OPEN_VECTOR = 100,
    WORK_PER_VECTOR = 4,
    NARROW_FRONT = 3,
};

static inline bool is_dirty(const struct strip *strip, enum direction way)
{
    return strip->dirt[way].low <= strip->dirt[way].high;
}

/* Returns false if the work ran past its budget. */
AVX2 static bool settle_strip(struct sweep *sweep, struct strip *strip)
{
    while (is_dirty(strip, BACKWARD) || is_dirty(strip, FORWARD)) {
        pass(sweep, strip, BACKWARD);
        pass(sweep, strip, FORWARD);
        if (sweep->relaxed + sweep->visits * VISIT_WORK > sweep->budget)
            return false;
    }
    return true;
}

static inline uint32_t diagonal_of(const struct solver_problem *problem, uint32_t cell)
{
    return cell / problem->cols + cell % problem->cols;
}

/* Gives a strip its first times up to the lead. They are all new, so everything that touches them
 * from behind is dirty. */
AVX2 static void open_strip(struct sweep *sweep, struct strip *strip)
{
    const struct solver_problem *problem = sweep->problem;
    uint32_t start_row = problem->start / problem->cols, start_col = problem->start % problem->cols;
    bool has_start = start_row / LANES - strip->first < STRIP;
    const struct block block = block_at(sweep, strip, strip->lead);
    skew_block(problem, (uint32_t)strip->lead, block.first, block.count,
               sweep->layout.cost + block.index, block.pitch);
    while (strip->lead < (int32_t)sweep->lead) {
        int32_t k = strip->lead++;
        kernel_fill(lines_at(sweep, &block, k, FORWARD), block.count, &sweep->peak);
        if (has_start && (uint32_t)k == start_row + start_col)
            sweep->layout.time[layout_cell(&sweep->layout, start_row, start_col)] =
                (uint16_t)(problem->cost[problem->start] - 1);
        strip->dirt[FORWARD].bits[k - strip->begins] = 0;
        strip->dirt[BACKWARD].bits[k - strip->begins - 1] = UINT64_MAX;
        if (k > strip->begins)
            dirt_include(&strip->dirt[BACKWARD], k - 1);
        spill(sweep, strip, k - 1, BACKWARD);
    }
    sweep->relaxed += (uint64_t)block.count * BAND;
    sweep->budget += (uint64_t)block.count * BAND * WORK_PER_OPEN_VECTOR;
}

/* No route gets past the lead sooner than `earliest`, so a new band may count from there.
 * Returns false if the work ran past its budget or a time did not fit. */
AVX2 static bool advance(struct sweep *sweep, uint32_t earliest)
{
    struct band *band = &sweep->layout.band[sweep->lead / BAND];
    if (sweep->lead > 0)
        band->base = earliest - band[-1].base >= REBASE_AT ? earliest : band[-1].base;
    for (int i = 0; i < BAND; i++, sweep->lead++)
        store(sweep->layout.time + layout_diagonal(&sweep->layout, sweep->lead) +
                  (size_t)band->count * LANES,
              never());
    sweep->ahead = lookahead_for(&sweep->layout, sweep->problem, sweep->lead / BAND);
    uint32_t last = (band->first + band->count - 1) / STRIP;
    for (sweep->unsettled = band->first / STRIP; sweep->unsettled <= last;) {
        struct strip *strip = &sweep->strip[sweep->unsettled++];
        if (strip->lead < (int32_t)sweep->lead && strip->lead < strip->ends)
            open_strip(sweep, strip);
        if (!settle_strip(sweep, strip))
            return false;
    }
    return !peak_is_unsafe(sweep->peak);
}

AVX2 static inline uint32_t earliest_on_lead(const struct sweep *sweep)
{
    const struct layout *layout = &sweep->layout;
    const struct band *band = &layout->band[(sweep->lead - 1) / BAND];
    uint32_t stored =
        kernel_least(layout->time + layout_diagonal(layout, sweep->lead - 1), band->count);
    return stored == NEVER ? UINT32_MAX : band->base + stored;
}

/* A front that is still a few cells wide, well after the start, is in a corridor. */
static inline bool front_is_narrow(const struct sweep *sweep)
{
    const struct layout *layout = &sweep->layout;
    const uint16_t *time = layout->time + layout_diagonal(layout, sweep->lead - 1);
    size_t stored = (size_t)layout->band[(sweep->lead - 1) / BAND].count * LANES, reached = 0;
    for (size_t row = 0; row < stored; row++)
        reached += time[row] != NEVER;
    return reached > 0 && reached <= NARROW_FRONT;
}

/* Returns the time of a cell, or UINT32_MAX for one that is unreached or outside the maze. */
static inline uint32_t sweep_time(const struct sweep *sweep, uint32_t row, uint32_t col)
{
    if (row >= sweep->problem->rows || col >= sweep->problem->cols || row + col >= sweep->lead)
        return UINT32_MAX;
    return layout_time(&sweep->layout, row, col);
}

/* Sweeps until nothing past the lead can improve the goal. Returns false on giving up. */
AVX2 static bool sweep_run(struct sweep *sweep)
{
    const struct solver_problem *problem = sweep->problem;
    uint32_t goal_row = problem->goal / problem->cols, goal_col = problem->goal % problem->cols;
    uint32_t start_diagonal = diagonal_of(problem, problem->start), earliest = 0;
    uint32_t checkpoint = start_diagonal / BAND + 2 + least(problem->rows, problem->cols) / 128;
    sweep->budget = (uint64_t)problem->rows * problem->cols / LANES * WORK_PER_VECTOR;
    while (sweep->lead < problem->rows + problem->cols - 1 &&
           earliest < sweep_time(sweep, goal_row, goal_col)) {
        if ((sweep->lead / BAND == checkpoint && front_is_narrow(sweep)) ||
            !advance(sweep, earliest))
            return false;
        if (sweep->lead > start_diagonal)
            earliest = earliest_on_lead(sweep);
    }
    return true;
}

#endif
