/* Dirty bits, and the passes that clear them.
 *
 * A pass works on one strip of 64 vectors: its dirty bits on a diagonal are then one word, and its
 * part of the front fits the first-level cache. */
#ifndef SOLVERS_SWEEP_PASSES_H
#define SOLVERS_SWEEP_PASSES_H

#include "kernel.h"
#include "lookahead.h"

enum { STRIP = 64 };

enum direction { FORWARD, BACKWARD };

/* The vectors of a strip that a pass in one direction has to relax. */
struct dirt {
    uint64_t *bits;    /* a word a diagonal */
    int32_t low, high; /* no diagonal outside these is dirty */
};

struct strip {
    struct dirt dirt[2];
    uint32_t first;       /* its first vector */
    int32_t begins, ends; /* the diagonals on which it has stored vectors, `ends` excluded */
    int32_t lead;         /* its diagonals before this one are open */
};

struct sweep {
    __m256i peak;
    const struct solver_problem *problem;
    struct layout layout;
    struct lookahead ahead;
    struct strip *strip;
    uint32_t strip_count;
    uint32_t unsettled;                     /* no strip before this one is dirty */
    uint32_t lead;                          /* the number of open diagonals */
    uint16_t borrowed[(STRIP + 2) * LANES]; /* a neighbouring diagonal, in this band's base */
    uint64_t relaxed, visits, budget;
};

static inline void dirt_include(struct dirt *dirt, int32_t k)
{
    dirt->low = k < dirt->low ? k : dirt->low;
    dirt->high = k > dirt->high ? k : dirt->high;
}

static inline void strip_init(struct strip *strip, uint32_t first, const struct sweep *sweep,
                              struct solver_scratch *scratch)
{
    uint32_t past = first + STRIP + (sweep->problem->cols - 1 + BAND - 1) / BAND;
    uint32_t ends = least(past, sweep->layout.band_count) * BAND, begins = first * LANES;
    *strip = (struct strip){.first = first, .begins = (int32_t)begins, .ends = (int32_t)ends};
    strip->lead = strip->begins;
    /* One spare word at each end takes the marks that fall outside. */
    size_t words = ends - begins + 2;
    for (int way = 0; way < 2; way++) {
        uint64_t *bits = scratch->alloc(scratch, words * sizeof *bits);
        memset(bits, 0, words * sizeof *bits);
        strip->dirt[way] = (struct dirt){bits + 1, INT32_MAX, -1};
    }
}

AVX2 static inline void sweep_init(struct sweep *sweep, const struct solver_problem *problem,
                                   struct solver_scratch *scratch)
{
    sweep->peak = _mm256_setzero_si256();
    sweep->problem = problem;
    sweep->layout = layout_create(problem, scratch);
    sweep->strip_count = (problem->rows - 1) / (STRIP * LANES) + 1;
    sweep->strip = scratch->alloc(scratch, sweep->strip_count * sizeof *sweep->strip);
    for (uint32_t s = 0; s < sweep->strip_count; s++)
        strip_init(&sweep->strip[s], s * STRIP, sweep, scratch);
    sweep->lead = sweep->unsettled = 0;
    sweep->relaxed = sweep->visits = sweep->budget = 0;
}

/* The vectors that a strip has in one band. */
struct block {
    const struct band *band;
    size_t index, pitch; /* of its first cell; from one diagonal to the next */
    uint32_t first, count;
    uint32_t shift; /* the dirty bit of its first vector */
};

static inline struct block block_at(const struct sweep *sweep, const struct strip *strip, int32_t k)
{
    const struct band *band = &sweep->layout.band[(uint32_t)k / BAND];
    uint32_t first = band->first > strip->first ? band->first : strip->first;
    return (struct block){
        .band = band,
        .index = band->offset + (size_t)(first - band->first) * LANES,
        .pitch = band_pitch(band),
        .first = first,
        .count = least(band->first + band->count, strip->first + STRIP) - first,
        .shift = first - strip->first,
    };
}

/* Returns diagonal k, which lies just outside the block's band, as the kernel wants it: counted
 * from the block's base, and starting at the first cell that touches the block. */
AVX2 static const uint16_t *across_bands(struct sweep *sweep, const struct block *block, int32_t k,
                                         enum direction way)
{
    if (k < 0) {
        memset(sweep->borrowed, 0xFF, sizeof *sweep->borrowed * 2 * LANES);
        return sweep->borrowed;
    }
    const struct band *other = &sweep->layout.band[k / BAND];
    size_t index = layout_diagonal(&sweep->layout, (uint32_t)k) + (size_t)block->first * LANES -
                   (size_t)other->first * LANES - (way == FORWARD);
    if (other->base == block->band->base)
        return sweep->layout.time + index;
    uint32_t common = least(other->base, block->band->base);
    kernel_rebase(sweep->borrowed, sweep->layout.time + index, block->count,
                  (uint16_t)(other->base - common), (uint16_t)(block->band->base - common),
                  &sweep->peak);
    sweep->relaxed += block->count;
    return sweep->borrowed;
}

AVX2 static inline struct lines lines_at(struct sweep *sweep, const struct block *block, int32_t k,
                                         enum direction way)
{
    size_t line = (uint32_t)k % BAND, index = block->index + line * block->pitch;
    struct lines lines = {sweep->layout.time + index, sweep->layout.cost + index, NULL};
    if (way == FORWARD)
        lines.from =
            line > 0 ? lines.time - block->pitch - 1 : across_bands(sweep, block, k - 1, way);
    else
        lines.from =
            line + 1 < BAND ? lines.time + block->pitch : across_bands(sweep, block, k + 1, way);
    return lines;
}

/* The last row of a strip feeds the next strip forward; its first row feeds the one before. */
static void spill(struct sweep *sweep, const struct strip *from, int32_t k, enum direction way)
{
    uint32_t s = from->first / STRIP + (way == FORWARD ? 1 : UINT32_MAX);
    if (s >= sweep->strip_count)
        return;
    struct strip *strip = &sweep->strip[s];
    if (k < strip->begins || k >= strip->lead)
        return;
    strip->dirt[way].bits[k - strip->begins] |= way == FORWARD ? 1 : (uint64_t)1 << (STRIP - 1);
    dirt_include(&strip->dirt[way], k);
    sweep->unsettled = least(sweep->unsettled, s);
}

/* What a pass carries from one diagonal to the next. */
struct passing {
    __m256i peak;
    struct dirt behind; /* the other direction's dirt */
    uint64_t carried;   /* dirty bits for the next diagonal */
    uint64_t relaxed;
};

/* Relaxes a strip's dirty vectors on diagonal k. A vector that improves dirties the one beside it
 * on both neighbouring diagonals, and one more where its end lane changed. */
AVX2 static inline __attribute__((always_inline)) void
visit(struct sweep *sweep, struct strip *strip, const struct block *block, int32_t k,
      enum direction way, struct passing *passing)
{
    uint64_t *own = &strip->dirt[way].bits[k - strip->begins];
    uint64_t dirty = _bzhi_u64((passing->carried | *own) >> block->shift, block->count);
    *own = 0;
    lookahead_step(&sweep->ahead, &sweep->layout, sweep->problem);
    passing->relaxed += (uint64_t)__builtin_popcountll(dirty);
    struct change change =
        kernel_relax(lines_at(sweep, block, k, way), block->count, dirty, &passing->peak);
    uint64_t any = change.any << block->shift;
    uint64_t first = change.first << block->shift, last = change.last << block->shift;
    if (last >> (STRIP - 1))
        spill(sweep, strip, k + 1, FORWARD);
    if (first & 1)
        spill(sweep, strip, k - 1, BACKWARD);
    uint64_t after = any | last << 1, before = any | first >> 1;
    int32_t previous = way == FORWARD ? k - 1 : k + 1;
    passing->carried = way == FORWARD ? after : before;
    passing->behind.bits[previous - strip->begins] |= way == FORWARD ? before : after;
    if (any)
        dirt_include(&passing->behind, previous);
}

/* Visits a strip's dirty diagonals in one direction, and goes on while anything improves. */
AVX2 static inline __attribute__((always_inline)) void pass(struct sweep *sweep,
                                                            struct strip *strip, enum direction way)
{
    const struct dirt own = strip->dirt[way];
    if (own.high < own.low)
        return;
    const int32_t step = way == FORWARD ? 1 : -1, from = way == FORWARD ? own.low : own.high;
    const int32_t to = way == FORWARD ? own.high : own.low;
    const int32_t stop = way == FORWARD ? strip->lead : strip->begins - 1;
    struct passing passing = {.peak = sweep->peak, .behind = strip->dirt[!way]};
    int32_t k = from;
    for (bool going = true; going;) {
        const struct block block = block_at(sweep, strip, k);
        do {
            visit(sweep, strip, &block, k, way, &passing);
            going = (passing.carried != 0 || (to - k) * step > 0) && k + step != stop;
            k += step;
        } while (going && (uint32_t)(k + (way == BACKWARD)) % BAND != 0);
    }
    struct dirt *behind = &strip->dirt[!way];
    behind->low = passing.behind.low < strip->begins ? strip->begins : passing.behind.low;
    behind->high = passing.behind.high < strip->lead ? passing.behind.high : strip->lead - 1;
    strip->dirt[way] = (struct dirt){own.bits, INT32_MAX, -1};
    sweep->peak = _mm256_max_epu16(sweep->peak, passing.peak);
    sweep->relaxed += passing.relaxed;
    sweep->visits += (uint64_t)((k - from) * step);
}

#endif
