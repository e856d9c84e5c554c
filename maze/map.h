/* Moving AI .map files. */
#ifndef MAZE_MAP_H
#define MAZE_MAP_H

#include "core/lines.h"
#include "maze/maze.h"

/* Whether this is the line "type octile". */
bool map_starts_at(struct line line);

/* Reads the rest of a map. Start and goal become the first and last cell, in reading order, of
 * its largest open region. */
bool map_read(struct lines *lines, struct maze *maze, struct error *error);

#endif
