/* Writes a maze as a grey PNG, as maze/read/image.h reads it. */
#ifndef MAZE_WRITE_IMAGE_WRITER_H
#define MAZE_WRITE_IMAGE_WRITER_H

#include "maze/maze.h"

/* No cost may be zero. */
void add_maze_as_image(struct buffer *out, const struct maze *maze);

#endif
