/* Reads the numbers above a maze's rows: its size, and perhaps its start and goal. */
#ifndef MAZE_READ_HEADER_H
#define MAZE_READ_HEADER_H

#include "maze/maze.h"
#include "maze/read/syntax.h"

/* Without one, a maze is square, and its first row gives its size. */
bool has_header(const struct problem *problem);
/* Whether a line has as many numbers as a header may begin with. Like scanf, it may take those of
 * several lines from one. */
bool fits_header(const struct problem *problem, struct line_meaning meaning);
/* Whether it is a size of zeros, such as "0 0". */
bool closes_input(const struct problem *problem, struct line_meaning meaning);

/* Reads the rest of the header that `first` begins, and gives the maze its size and its ends. */
bool read_header(struct lines *lines, struct line_meaning first, struct maze *maze,
                 struct error *error);

/* The header's first line, for messages. */
struct header_words {
    char count[32];  /* two whole numbers */
    char order[160]; /* rows then columns */
};
struct header_words header_words(const struct problem *problem);

#endif
