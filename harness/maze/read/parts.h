/* The parts of the reader, which only this folder uses. */
#ifndef MAZE_READ_PARTS_H
#define MAZE_READ_PARTS_H

#include "maze/read/reader.h"

/* These set the error, at a column of the latest line or at a position, and return false. */
#define refuse_line(reader, ...) lines_fail(&(reader)->lines, __VA_ARGS__)
#define refuse_at(reader, at, ...)                                                                 \
    lines_fail_at(&(reader)->lines, (at).line, (at).column, __VA_ARGS__)

/* syntax.c: What one line of a maze file says. docs/input.md lists the forms. */

enum { LONGEST_TEXT = 1 << 16 /* bytes in a title, or in the blanks round a row */ };

enum line_kind {
    KIND_BLANK,
    KIND_SIZE,     /* two numbers */
    KIND_NUMBER,   /* one number: a count of mazes, or a row of monsters */
    KIND_BAD_SIZE, /* starts like a number, and is neither of those */
    KIND_TEXT,     /* a title or a row */
    KIND_END_MARK, /* Ctrl-Z */
    KIND_BINARY,   /* holds a zero byte */
};

struct line_meaning {
    struct line line;
    enum line_kind kind;
    uint64_t number[MOST_FIELDS]; /* held at 10^18 + 1; a negative one wraps round */
    size_t numbers;               /* how many, if the line holds nothing else */
    size_t column;                /* of the first character that matters */
    char letter;                  /* the x or X in a size such as 5x6, which is a wall too; or 0 */
    bool has_end_mark;            /* a Ctrl-Z ends the line */
};

struct line_meaning classify_line(struct line line);
/* The same, but with numbers of the problem's own, a line may hold more and negative ones. */
struct line_meaning classify_for(const struct problem *problem, struct line line);

/* Walks a line of whole numbers. */
struct number_scan {
    struct line rest;
    size_t columns_passed;
    size_t column; /* of the latest number, or of what stands in its place */
    int64_t number;
};
enum scan_status { SCAN_NUMBER, SCAN_END, SCAN_OTHER };
enum scan_status scan_next(struct number_scan *scan);

/* Returns the line without the blanks at its ends, or a Ctrl-Z after them. */
struct line trim_line(struct line line);
/* Returns the first run of characters that are no gaps, or an empty one, and moves past it. */
struct line split_word(struct line *rest);
/* Of a character in the line. */
size_t column_at(struct line line, const char *character);
/* Whether it is a blank, a separator or a quote. */
bool is_gap(uint32_t code);
/* Returns the ` or ~ of a line that opens a Markdown code block, or 0. Where those are the
 * problem's symbols, the line is a row. */
char opened_fence(const struct problem *problem, struct line line);
/* Backticks need no opening, as a block is often copied without its first line. */
bool closes_fence(const struct problem *problem, struct line line, char opened);
/* Counts the characters that are not blanks, separators or Ctrl-Z. */
size_t count_cells(struct line line);
/* Where the one with this index among them stands. */
size_t column_of_cell(struct line line, size_t index);

/* Whether it holds the problem's symbols, and nothing else but gaps. */
bool is_only_symbols(const struct problem *problem, struct line line);

/* Converts a line that is `cols` cells as the problem writes them, all of them usual symbols.
 * Returns false, with junk in `cost`, for any other line. */
bool parse_clean_row(const struct problem *problem, struct line line, size_t cols, uint8_t *cost);

/* Converts a row of `last_cols` cells in any accepted form, to the problem's codes. `cost` has room
 * for the smaller of that and the line's length. It sets `is_separated` if something stands between
 * the cells. */
bool parse_row(struct reader *reader, struct line line, uint8_t *cost, bool *is_separated);

/* title.c: Which lines between mazes may be passed over. A line that might be part of a damaged
 * maze may not, since an answer would then go missing unnoticed. docs/input.md gives the rule. */

bool is_comment_line(struct line line);
/* Whether it holds nothing but cells, ours or the 0 and # of other maze formats. */
bool is_only_cells(struct line line);

/* Whether the line, taken alone, is a comment, a label, or has a word before any cell. */
bool may_be_title(struct line line);

/* Whether a line that may be a title reads as one more row of a maze `cols` wide. */
bool title_reads_as_row(struct line line, uint64_t cols);

/* Takes in the next title. Returns whether it is the last row of a maze of the mentioned size. */
bool title_completes_maze(struct mentioned_size *size, struct line line, uint64_t line_number);

/* header.c: Reads the numbers above and below a maze's rows: its size, and perhaps its ends and
 * others. */

/* Without one, a maze is square, and its first row gives its size. */
bool has_header(const struct problem *problem);
/* Whether a line has as many numbers as a header may begin with. Like scanf, it may take those of
 * several lines from one. */
bool fits_header(const struct problem *problem, struct line_meaning meaning);
/* Whether it is a size of zeros, such as "0 0". */
bool closes_input(const struct problem *problem, struct line_meaning meaning);

/* Reads the rest of the header that `first` begins, and gives the maze its size. */
bool read_header(struct reader *reader, struct line_meaning first, struct maze *maze);
/* After the rows. Reads any footer, and gives the maze its ends and its numbers. */
bool read_footer(struct reader *reader, struct maze *maze);

/* For messages: what the number at this place is, and "two whole numbers" for the first line. */
const char *field_words(const struct problem *problem, size_t place);
struct words opening_words(const struct problem *problem);

/* between.c: The part of the reader that takes in the lines between mazes: titles, a count, a
 * closing line, and whatever must be refused as an extra row or a bad size. */

bool opens_maze(const struct reader *reader, struct line_meaning meaning);
/* Takes in a line that opens no maze. */
bool pass_line(struct reader *reader, struct line_meaning meaning);
/* Whether a maze may begin with this line, and whether the input may end here. */
bool check_opening(struct reader *reader, struct line_meaning size);
bool check_end(struct reader *reader);

/* Looks ahead, so that a maze with too many rows gets no answer. It does not wait to do so:
 * someone typing mazes wants each answer at once. */
bool check_no_extra_row(struct reader *reader);

/* rows.c: The part of the reader that takes in one maze's rows, once its size is known. */

bool read_rows(struct reader *reader, struct maze *maze);

/* The most bytes that a row of so many cells may have. */
size_t longest_row(size_t cols);

/* scenario.c: Moving AI .scen files: each line is a query, a start and a goal on a map in another
 * file. */

/* Sees each line above a file's first maze. Returns whether it is a query, sound or not. */
bool scenario_begins_at(struct reader *reader, struct line line);
enum read_status read_next_query(struct reader *reader, struct maze *maze);
void scenario_free(struct scenario *scenario);

/* map.c: Moving AI .map files. */

/* Whether this is the line "type octile". */
bool map_starts_at(struct line line);

/* Whether those words stand anywhere in the line. */
bool map_is_mentioned(struct line line);

/* Reads the rest of a map. Start and goal become the first and last cell, in reading order, of
 * its largest open region.  */
bool map_read(struct reader *reader, struct maze *maze);

/* Water cannot be entered from land, so it is read as a wall. A route that starts in water stays in
 * it, and is sought in `waters`, where only that is open. It is left empty if there is none. */
static inline bool is_water(const struct maze *waters, uint32_t cell)
{
    return waters->grid.cells && !is_wall(waters, cell);
}

#endif
