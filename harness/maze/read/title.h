/* Which lines between mazes may be passed over. A line that might be part of a damaged maze may
 * not, since an answer would then go missing unnoticed. docs/input.md gives the rule. */
#ifndef MAZE_READ_TITLE_H
#define MAZE_READ_TITLE_H

#include "core/lines.h"

bool is_comment_line(struct line line);
/* Whether it holds nothing but cells, ours or the 0 and # of other maze formats. */
bool is_only_cells(struct line line);

/* Whether the line, taken alone, is a comment, a label, or has a word before any cell. */
bool may_be_title(struct line line);

/* Whether a line that may be a title reads as one more row of a maze `cols` wide. */
bool title_reads_as_row(struct line line, uint64_t cols);

/* A size that a title mentions, and how many of the titles below it would fit as its rows. */
struct mentioned_size {
    uint64_t line; /* 0 if there is none */
    uint64_t rows, cols, rows_seen;
};

/* Takes in the next title. Returns whether it is the last row of a maze of the mentioned size. */
bool title_completes_maze(struct mentioned_size *size, struct line line, uint64_t line_number);

#endif
