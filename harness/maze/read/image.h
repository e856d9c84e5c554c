/* PNG images as mazes. A pixel's grey is its cost. Black and fully transparent pixels are walls. */
#ifndef MAZE_READ_IMAGE_H
#define MAZE_READ_IMAGE_H

#include "maze/read/reader.h"

/* As reader_next, but the file may also be a PNG, or several joined end to end. */
enum read_status next_maze_or_image(struct reader *reader, struct maze *maze, struct error *error);
#endif
