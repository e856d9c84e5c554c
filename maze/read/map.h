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

/* Water cannot be entered from land, so it is read as a wall. */
bool is_water(const struct maze *maze, uint32_t cell);
/* The map for a route that starts in water, and so stays in it. Free it. */
struct maze waters_of(const struct maze *map);

#endif
