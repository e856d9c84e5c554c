/* The families are drawn with walls and costs from 1 to 10. These steps make mazes of any problem
 * out of them, and leave those of HDU 1026 as they are. */
#ifndef GEN_ADAPT_H
#define GEN_ADAPT_H

#include "core/prng.h"
#include "maze/maze.h"

/* A free cell gets the cheapest cost, and monsters are spread over the others. Where the problem
 * has no walls, the highest cost takes their place. */
uint8_t adapted_cost(const struct problem *problem, uint8_t drawn);
/* Does that to every cell, and chooses among symbols of one cost. Unless `max_cost` is 0, no cell
 * is left costlier than that. */
void adapt_cells(struct maze *maze, uint32_t max_cost, struct prng *prng);

/* The problem's highest cost up to `most`, or else its cheapest. */
uint8_t highest_cost_up_to(const struct problem *problem, uint32_t most);

/* If the problem promises a route, opens walls at random until there is one. */
void keep_connected(struct maze *maze, struct prng *prng);

/* The ways to place the ends, where a problem lets them go anywhere. */
enum placing {
    PLACE_REVERSED, /* from the bottom right to the top left */
    PLACE_ADJACENT,
    PLACE_ON_BORDERS,
    PLACE_ANYWHERE,
    PLACE_ACROSS, /* from the top right to the bottom left */
    PLACE_GOAL_WALLED_IN,
    PLACE_START_WALLED_IN,
    PLACINGS,
};

/* The maze must have two cells. It keeps the statement's promises on ends and routes. */
void place_ends(struct maze *maze, enum placing placing, struct prng *prng);

#endif
