/* What one line of a maze file says. docs/input.md lists the forms. */
#ifndef MAZE_READ_SYNTAX_H
#define MAZE_READ_SYNTAX_H

#include "core/lines.h"
#include "maze/problem/problem.h"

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
    enum line_kind kind;
    uint64_t number[MOST_FIELDS]; /* held at 10^18 + 1; a negative one wraps round */
    size_t numbers;               /* how many, if the line holds nothing else */
    size_t column;                /* of the first character that matters */
    char letter;                  /* the x or X in a size such as 5x6, which is a wall too; or 0 */
    bool has_end_mark;            /* a Ctrl-Z ends the line */
};

struct line_meaning classify_line(struct line line);
/* The same, but where the problem has numbers of its own, a line may hold more and negative ones.
 */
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

struct row_report {
    bool is_separated; /* something stands between its cells */
    bool is_foreign;   /* it was refused for a character that is no cell */
    size_t column;     /* of a refusal, as is the cause */
    char cause[320];
};

/* Converts a row of `cols` cells in any accepted form, to the problem's codes. `cost` has room for
 * the smaller of `cols` and the line's length. */
bool parse_row(const struct problem *problem, struct line line, uint32_t cols, uint8_t *cost,
               struct row_report *report);

#endif
