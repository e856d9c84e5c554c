/* The part of the reader that takes in one maze's rows, once its size is known. */
#ifndef MAZE_READ_ROWS_H
#define MAZE_READ_ROWS_H

#include "maze/read/reader.h"

bool read_rows(struct reader *reader, struct maze *maze, struct error *error);

/* The most bytes that a row of so many cells may have. */
size_t longest_row(size_t cols);

#endif
