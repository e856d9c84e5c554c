/* Moving AI .map files. */
#ifndef MAZE_READ_MAP_H
#define MAZE_READ_MAP_H

#include "core/lines.h"
#include "maze/maze.h"

/* Whether this is the line "type octile". */
bool map_starts_at(struct line line);

/* Whether those words stand anywhere in the line. */
bool map_is_mentioned(struct line line);

/* Reads the rest of a map. Start and goal become the first and last cell, in reading order, of
 * its largest open region. `fence` is the mark of the code block that it may be in. */
bool map_read(struct lines *lines, char fence, struct maze *maze, struct error *error);

/* Water cannot be entered from land, so it is read as a wall. That is wrong only for a route that
 * starts in it. */
bool is_water(const struct maze *maze, uint32_t cell);
#define STARTS_IN_WATER "starts in water (W), and routes through water are not supported"

/* Puts the ends on the first and the last cell of the largest open region. */
void choose_map_ends(struct maze *maze);

#endif
