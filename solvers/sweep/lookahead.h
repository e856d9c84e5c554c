/* Fetches the next band's memory while this band's passes keep the processor busy. Asked for all
 * at once, when the band opens, it would stall the fill; a little with each visit is free. */
#ifndef SOLVERS_SWEEP_LOOKAHEAD_H
#define SOLVERS_SWEEP_LOOKAHEAD_H

#include "layout.h"

enum { LINE = 64, BANDS_A_LINE = LINE / BAND, SECOND_LEVEL = 2 };

struct lookahead {
    size_t stored, stored_end;  /* in the layout */
    size_t source, source_step; /* in the maze */
};

/* A line of the maze serves four bands, so each band asks for the lines of every fourth row. */
static inline struct lookahead lookahead_for(const struct layout *layout,
                                             const struct solver_problem *problem, uint32_t b)
{
    enum { FITS_IN_CACHE = 1 << 18 };
    if (b >= layout->band_count || problem->rows * problem->cols <= FITS_IN_CACHE)
        return (struct lookahead){0, 0, 0, 0};
    const struct band *band = &layout->band[b];
    size_t down = problem->cols - 1, row = (size_t)band->first * LANES + b % BANDS_A_LINE;
    return (struct lookahead){.stored = band->offset,
                              .stored_end = band->offset + BAND * band_pitch(band) - LINE,
                              .source = row * down + (size_t)b * BAND + LINE,
                              .source_step = BANDS_A_LINE * down};
}

/* One line of costs, the two lines of times that go with it, and one of the maze. */
static inline void lookahead_step(struct lookahead *ahead, const struct layout *layout,
                                  const struct solver_problem *problem)
{
    if (ahead->stored >= ahead->stored_end)
        return;
    __builtin_prefetch(layout->cost + ahead->stored, 0, SECOND_LEVEL);
    __builtin_prefetch(layout->time + ahead->stored, 0, SECOND_LEVEL);
    __builtin_prefetch(layout->time + ahead->stored + LINE / 2, 0, SECOND_LEVEL);
    if (ahead->source < (size_t)problem->rows * problem->cols)
        __builtin_prefetch(problem->cost + ahead->source, 0, SECOND_LEVEL);
    ahead->stored += LINE;
    ahead->source += ahead->source_step;
}

#endif
