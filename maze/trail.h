/* The places that a route visits, for drawing. Unlike a route, a trail may jump or leave the maze.
 */
#ifndef MAZE_TRAIL_H
#define MAZE_TRAIL_H

#include "maze/maze.h"

/* The start comes first. Free `place`. */
struct trail {
    struct place *place;
    size_t count;
    bool broke; /* the last place is where it broke a rule */
};

/* In place of an index into a trail. */
#define NO_STEP SIZE_MAX

struct trail trail_of(const struct maze *maze, struct route route);

#endif
