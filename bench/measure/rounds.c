#include "bench/measure/timing.h"

bool takes_part(const struct point_run *run, size_t who)
{
    return run->point->of[who].status <= STATUS_TIMED;
}

void add_sample(struct point_run *run, size_t who, struct sample sample)
{
    struct measurement *measurement = &run->point->of[who];
    measurement->status = STATUS_TIMED;
    APPEND(measurement->sample, measurement->count, sample);
}

size_t draw_order(struct point_run *run, size_t *order)
{
    size_t count = 0;
    for (size_t i = 0; i < run->subjects->count; i++) {
        if (!takes_part(run, i))
            continue;
        size_t place = prng_below(&run->prng, (uint32_t)count + 1);
        order[count] = i;
        order[count++] = order[place];
        order[place] = i;
    }
    return count;
}

void drop_competitor(struct point_run *run, size_t who, const struct fault *fault)
{
    measurement_clear(&run->point->of[who], fault ? STATUS_FAULTY : STATUS_CAPPED);
    if (fault) {
        run->fault[who] = *fault;
        run->fault[who].count += fault->first;
    }
}

uint64_t loops_for(const struct point_run *run, double seconds)
{
    return (uint64_t)fmax(1, round(run->budget / fmax(seconds, 1e-8)));
}
