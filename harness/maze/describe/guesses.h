/* What the mazes of a reading suggest about their cells and their numbers. */
#ifndef MAZE_DESCRIBE_GUESSES_H
#define MAZE_DESCRIBE_GUESSES_H

#include "maze/describe/layout.h"

struct span {
    int64_t least, most;
};

struct guesses {
    struct span sides, rows, cols, values, mazes, number[MOST_FIELDS];
    struct span times[256]; /* that each symbol occurs in a maze */
    bool are_all_square;
    bool is_wall[256];
    char border; /* the one symbol that every border has, or 0 */
    /* So many numbers, from `ends_at`, fit a start, or a start and a goal: 0, 2 or 4. */
    size_t end_numbers, ends_at;
    bool has_col_first, may_have_other_order, ends_coincide;
    uint32_t counted_from;
};

struct guesses guess_from(const struct reading *reading);
/* A symbol that never occurs twice in a maze, and is not the ground or a wall. */
bool is_rare_symbol(const struct guesses *guesses, int symbol);

#endif
