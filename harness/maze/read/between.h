/* The part of the reader that takes in the lines between mazes: titles, a count, a closing line,
 * and whatever must be refused as an extra row or a bad size. */
#ifndef MAZE_READ_BETWEEN_H
#define MAZE_READ_BETWEEN_H

#include "maze/read/reader.h"
#include "maze/read/syntax.h"
#include "maze/read/title.h"

/* The titles met on the way to a size line. */
struct preamble {
    uint64_t first_line, bad_size_line;
    size_t first_column, bad_size_column;
    struct mentioned_size mentioned;
};

bool opens_maze(const struct reader *reader, struct line line, struct line_meaning meaning);
/* Takes in a line that opens no maze. */
bool pass_line(struct reader *reader, struct preamble *preamble, struct line line,
               struct line_meaning meaning, struct error *error);
bool check_size_is_no_row(const struct lines *lines, const struct mentioned_size *above,
                          struct line_meaning size, struct error *error);
/* Whether the input may end here. */
bool check_end(struct reader *reader, const struct preamble *preamble, struct error *error);

/* Looks ahead, so that a maze with too many rows gets no answer. It does not wait to do so:
 * someone typing mazes wants each answer at once. */
bool check_no_extra_row(struct reader *reader, size_t cols, struct error *error);
bool refuse_extra_row(const struct reader *reader, size_t column, struct error *error);

#endif
