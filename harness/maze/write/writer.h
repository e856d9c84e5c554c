/* Writes mazes as the problem's input. */
#ifndef MAZE_WRITE_WRITER_H
#define MAZE_WRITE_WRITER_H

#include "maze/maze.h"

/* What stands before and after `count` mazes. Where an input holds only one, several are written
 * one after another. */
void write_input_opening(struct buffer *out, const struct problem *problem, uint64_t count);
void write_input_closing(struct buffer *out, const struct problem *problem);
/* `index` counts the input's mazes from 0. */
void maze_write(struct buffer *out, const struct maze *maze, uint64_t index);

/* A whole input. */
void batch_write(struct buffer *out, const struct batch *batch);

/* A grey PNG, as maze/read/image.h reads it. No cost may be zero. */
void add_maze_as_image(struct buffer *out, const struct maze *maze);

#endif
