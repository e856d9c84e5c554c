/* A set of few cells out of many: a hash table with linear probing, at most half full. */
#ifndef SOLVERS_FAST_CELL_SET_H
#define SOLVERS_FAST_CELL_SET_H

#include "../common/grid.h"

struct cell_set {
    uint32_t *slot; /* a cell plus one, or 0 */
    size_t count;
    unsigned bits;
};

static inline struct cell_set cell_set_create(struct solver_scratch *scratch, unsigned bits)
{
    return (struct cell_set){filled_block(scratch, 0, sizeof(uint32_t) << bits), 0, bits};
}

static inline uint32_t *cell_set_slot(const struct cell_set *set, uint32_t cell)
{
    const uint32_t golden_ratio = 0x9E3779B9, last = (1U << set->bits) - 1;
    uint32_t at = cell * golden_ratio >> (32 - set->bits);
    while (set->slot[at] != 0 && set->slot[at] != cell + 1)
        at = (at + 1) & last;
    return &set->slot[at];
}

/* Returns false if the cell was there already. */
static inline bool cell_set_add(struct cell_set *set, struct solver_scratch *scratch, uint32_t cell)
{
    uint32_t *slot = cell_set_slot(set, cell);
    if (*slot != 0)
        return false;
    *slot = cell + 1;
    if (++set->count >> (set->bits - 1)) {
        struct cell_set old = *set;
        *set = cell_set_create(scratch, old.bits + 2);
        set->count = old.count;
        for (size_t i = 0; i < (size_t)1 << old.bits; i++)
            if (old.slot[i] != 0)
                *cell_set_slot(set, old.slot[i] - 1) = old.slot[i];
    }
    return true;
}

#endif
