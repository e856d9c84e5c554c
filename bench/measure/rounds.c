#include "bench/measure/rounds.h"

#include <math.h>

size_t draw_order(struct contest *contest, size_t *order)
{
    size_t count = 0;
    for (size_t i = 0; i < contest->subjects->count; i++) {
        if (contest->point->of[i].status != STATUS_ABSENT)
            continue;
        size_t place = prng_below(&contest->prng, (uint32_t)count + 1);
        order[count] = i;
        order[count++] = order[place];
        order[place] = i;
    }
    return count;
}

void drop_entrant(struct contest *contest, size_t who, const struct fault *fault)
{
    measurement_clear(&contest->point->of[who], fault ? STATUS_FAULTY : STATUS_CAPPED);
    if (fault) {
        contest->fault[who] = *fault;
        contest->fault[who].count += fault->first;
    }
}

uint64_t loops_for(const struct contest *contest, double seconds)
{
    return (uint64_t)fmax(1, round(contest->budget / fmax(seconds, 1e-8)));
}
