/* Drafting a description from sample inputs. */
#ifndef MAZE_DESCRIBE_DESCRIBE_H
#define MAZE_DESCRIBE_DESCRIBE_H

#include "core/core.h"
#include "maze/problem/problem.h"

/* layout.c: Finds the ways to read samples as grids with numbers above and below them. */

/* A statement's sample input, as lines of words whose meaning is not yet known. */

struct sample_line {
    char *symbols; /* all that is not blank */
    size_t words;
    int64_t *number; /* one for each word, or NULL unless all are whole numbers */
};

struct sample {
    const char *name;
    struct buffer text;
    struct sample_line *line; /* those that are not blank, below any title */
    size_t count;
};
/* "-" is standard input. */
bool read_sample(const char *path, struct sample *sample, struct error *error);
void sample_free(struct sample *sample);

enum cell_style { CELLS_PACKED, CELLS_VALUES, CELLS_SPACED, CELL_STYLES };

enum { MOST_LINES = 8 };

/* The numbers of the header and the footer are counted together, from 0. */
struct layout {
    enum framing framing;
    enum cell_style style;
    size_t header_lines, footer_lines;
    size_t width[MOST_LINES];         /* of each such line, in numbers */
    size_t numbers, rows_at, cols_at; /* a side stands for both */
    bool is_opening;                  /* it reads only as far as the end of the first grid */
};

struct seen_maze {
    int64_t ordinal; /* in its sample, from 1 */
    int64_t number[MOST_FIELDS];
    const struct sample_line *row;
    uint32_t rows, cols;
    bool has_values;
};

struct reading {
    struct layout layout;
    struct seen_maze *maze; /* of all the samples */
    size_t count;
};

struct readings {
    struct reading *reading; /* the simplest first */
    size_t count;
};

/* Those that fit every sample. */
struct readings find_readings(const struct sample *samples, size_t count, bool is_opening);
void readings_free(struct readings *readings);
#define AUTO_READINGS __attribute__((cleanup(readings_free))) struct readings

bool is_row(const struct sample_line *line, enum cell_style style, size_t cols);
/* Those that are not the size. */
size_t other_numbers(const struct layout *layout);
/* In unsupported.c. Words for a shape of input that no description can express, or NULL. */
const char *unsupported_shape(const struct sample *sample);

/* guesses.c: What the mazes of a reading suggest about their cells and their numbers. */

struct guesses {
    int64_t most_mazes;
    struct span rows, cols, values, number[MOST_FIELDS];
    struct span times[256]; /* that each symbol occurs in a maze */
    char wall;              /* or 0 */
    bool are_all_square, is_walled_in;
    /* So many numbers, from `ends_at`, fit a start, or a start and a goal: 0, 2 or 4. */
    size_t end_numbers, ends_at;
    bool has_col_first, may_have_other_order, ends_coincide;
    uint32_t counted_from;
};

struct guesses guess_from(const struct reading *reading);

/* draft.c: Drafts a problem's description from its sample inputs. */

struct draft {
    struct buffer json;
    struct names checks; /* sentences on what the samples cannot show */
};

/* The draft reads each of the samples, and finds them legal. `answered` is its "samples". */
bool draft_description(const struct sample *samples, size_t count, const struct names *answered,
                       struct draft *draft, struct error *error);
void draft_free(struct draft *draft);

#endif
