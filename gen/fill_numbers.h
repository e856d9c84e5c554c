/* Draws a maze's numbers, and its cells where those are values. */
#ifndef GEN_FILL_NUMBERS_H
#define GEN_FILL_NUMBERS_H

#include "gen/gen.h"

/* A family with no variety stands for an extreme: the plainest maze, or the fullest. */
enum extreme { NO_EXTREME, EXTREME_PLAINEST, EXTREME_GREATEST };

void draw_number(struct maze *maze, uint32_t index, enum extreme extreme, struct prng *prng);
/* Turns the pattern in the maze's costs into values. */
void draw_values(struct maze *maze, enum extreme extreme, struct prng *prng);
int32_t any_value(const struct maze *maze, struct prng *prng);

#endif
