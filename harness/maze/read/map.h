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
bool map_read(struct lines *lines, char fence, struct maze *maze, struct maze *waters,
              struct error *error);

/* Water cannot be entered from land, so it is read as a wall. A route that starts in water stays in
 * it, and is sought in `waters`, where only that is open. It is left empty if there is none. */
static inline bool is_water(const struct maze *waters, uint32_t cell)
{
    return waters->grid.cells && !is_wall(waters, cell);
}

#endif
