/* A design says how to make a maze of any size: a shape, the symbols for its walls and its floor,
 * what stands at each end of its longest route, and the numbers. So what is learnt on a small maze,
 * where an answer is cheap, carries over to the largest. */
#ifndef GEN_SEARCH_DESIGN_H
#define GEN_SEARCH_DESIGN_H

#include "gen/gen.h"

/* Each choice has a seed of its own, so that it can be changed alone. */
enum choice_of_design { PATTERN, PALETTE, RAMP, FRAME, TURN, HEAD, TAIL, PLACES, NUMBERS, CHOICES };

struct design {
    const struct family *shape; /* NULL for no design */
    uint64_t seed[CHOICES];
};

/* The size must be legal. Returns false, and leaves a maze to free, if it is not legal even so. */
bool build_design(struct maze *maze, const struct design *design, const struct problem *problem,
                  uint32_t rows, uint32_t cols);

#endif
