/* Reads the numbers above and below a maze's rows: its size, and perhaps its ends and others. */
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

struct field_value {
    uint64_t number, line;
    size_t column;
};

/* The numbers of one maze, by their field, each with the place where it stands. */
struct fields {
    struct field_value value[MOST_FIELDS];
};

/* Reads the rest of the header that `first` begins, and gives the maze its size. */
bool read_header(struct lines *lines, struct line_meaning first, struct maze *maze,
                 struct fields *fields, struct error *error);
/* After the rows. Reads any footer, and gives the maze its ends and its numbers. */
bool read_footer(struct lines *lines, struct maze *maze, struct fields *fields,
                 struct error *error);

/* The header's first line, for messages. */
struct header_words {
    char count[32];  /* two whole numbers */
    char order[400]; /* rows then columns */
};
struct header_words header_words(const struct problem *problem);

#endif
