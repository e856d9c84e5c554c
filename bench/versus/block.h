/* One block of a paired run: the schedule of pairs. */
#ifndef BENCH_VERSUS_BLOCK_H
#define BENCH_VERSUS_BLOCK_H

#include "bench/measure/sampler.h"
#include "bench/versus/layouts.h"
#include "bench/versus/versus.h"

/* Links a new set of layouts, times it and adds a change to each point. If a subject fails, it adds
 * none, and the turn's `who` modulo SIDES is the side. */
struct failed_turn add_block(struct versus_result *result, struct layouts layouts[SIDES],
                             struct prng *prng);

#endif
