/* Drawing mazes and routes. */
#ifndef MAZE_DRAW_DRAW_H
#define MAZE_DRAW_DRAW_H

#include "maze/maze.h"

/* draw_text.c: Mazes as text. Each cell is its symbol, or in an image its cost, and then the way
 * the route leaves it. */

struct panel {
    const char *title;
    const struct trail *trail;
    size_t mark; /* the index in the trail of the first wrong step, or NO_STEP */
};

struct window {
    struct place corner;
    uint32_t rows, cols;
};

/* As much of the maze round `centre` as fits. */
struct window window_round(const struct maze *maze, struct place centre, uint32_t rows,
                           uint32_t cols);

/* For the scales of both kinds of drawing. */
uint32_t highest_cost(const struct maze *maze);
uint64_t latest_time(const struct maze *maze, const uint64_t *time);
/* The columns that draw_panels needs for each cell. */
uint32_t cell_width(const struct maze *maze);

/* Draws the panels side by side. */
void draw_panels(struct buffer *out, const struct maze *maze, struct window window,
                 const struct panel *panels, size_t count, bool colour);

/* Draws the cells alone, whether symbols or values, with the numbers of the rows and columns. */
void draw_grid(struct buffer *out, const struct maze *maze, struct window window, bool colour);

/* Draws each cell's time of arrival, with X for a wall and - for a cell that is not reached.
 * Returns false, and draws nothing, if that needs more than `width` characters across. */
bool draw_times(struct buffer *out, const struct maze *maze, const uint64_t *time, uint32_t width);

/* For a maze too large for that: a map of `time`, each cell's time of arrival, `width` characters
 * across at most. */
void draw_time_map(struct buffer *out, const struct maze *maze, const uint64_t *time,
                   const struct trail *trail, uint32_t width, bool colour);

/* draw_png.c: A maze as a PNG: cells and route while they can be told apart, then a map of arrival
 * times. */

/* Adds a PNG whose longer side is at most `pixels`. `time` holds each cell's time of arrival, or is
 * NULL where the rules are not known. `route` may have no moves. A field is always drawn as its
 * times. */
void add_maze_png(struct buffer *out, const struct maze *maze, const uint64_t *time,
                  struct route route, uint32_t pixels);

#endif
