/* The corners of a game map, and which of them a cell can see.
 *
 * A corner is an open cell that has a wall diagonally beside it, and could be walked round. Best
 * routes bend only at corners. A cell sees a corner if one leg leads there, and no route that is as
 * quick passes another. These are the subgoals of Uras, Koenig and Hernandez. */
#ifndef SOLVERS_FAST_CORNERS_H
#define SOLVERS_FAST_CORNERS_H

#include "octile.h"

/* Lines of bits, with a frame of one cell all round. */
struct bit_lines {
    uint64_t *word;
    size_t words; /* in a line */
};

struct corner_map {
    struct bit_lines stops[2]; /* walls and corners, by the axis of a move: columns, then rows */
    struct bit_lines corners;  /* by rows */
    uint32_t *corners_before;  /* each word of those */
    uint32_t count;
};

ALWAYS_INLINE size_t word_of(struct bit_lines lines, uint32_t line, uint32_t place)
{
    return (line + 1U) * lines.words + (place + 1U) / 64;
}

ALWAYS_INLINE uint64_t bit_of(uint32_t place)
{
    return (uint64_t)1 << (place + 1U) % 64;
}

ALWAYS_INLINE bool has_bit(struct bit_lines lines, struct place place)
{
    return lines.word[word_of(lines, place.row, place.col)] & bit_of(place.col);
}

/* Corners are numbered row by row. */
ALWAYS_INLINE uint32_t corner_number(const struct corner_map *map, struct place place)
{
    size_t word = word_of(map->corners, place.row, place.col);
    return map->corners_before[word] +
           (uint32_t)__builtin_popcountll(map->corners.word[word] & (bit_of(place.col) - 1));
}

ALWAYS_INLINE bool is_wall(const struct corner_map *map, struct place place)
{
    const size_t word = word_of(map->corners, place.row, place.col);
    return map->stops[1].word[word] & ~map->corners.word[word] & bit_of(place.col);
}

/* The straight moves from an open cell to the next wall or corner. */
ALWAYS_INLINE uint32_t steps_to_stop(const struct corner_map *map, struct place from, unsigned move)
{
    const struct bit_lines lines = map->stops[move % 2];
    const uint32_t place = move % 2 ? from.col : from.row;
    const uint64_t *word = &lines.word[word_of(lines, move % 2 ? from.row : from.col, place)];
    uint64_t stops = *word & (move < SOLVER_DOWN ? bit_of(place) - 1 : 0 - (bit_of(place) << 1));
    uint32_t passed = 0, bit = (place + 1) % 64;
    for (; stops == 0; passed += 64)
        stops = move < SOLVER_DOWN ? *--word : *++word;
    return passed + (move < SOLVER_DOWN ? bit - 63 + (uint32_t)__builtin_clzll(stops)
                                        : (uint32_t)__builtin_ctzll(stops) - bit);
}

typedef void corner_visitor(void *context, struct place corner);

/* Looks along one part of a diagonal. A corner beyond an earlier stop is not seen. */
ALWAYS_INLINE void look_ahead(const struct corner_map *map, struct place from, unsigned move,
                              uint32_t *reach, corner_visitor *visit, void *context)
{
    uint32_t steps = steps_to_stop(map, from, move);
    if (steps < *reach) {
        *reach = steps;
        if (has_bit(map->corners, moved(from, move, steps)))
            visit(context, moved(from, move, steps));
    }
}

/* Visits every corner that an open cell sees. */
ALWAYS_INLINE void look_round(const struct corner_map *map, struct place from,
                              corner_visitor *visit, void *context)
{
    uint32_t ahead[4] = {UINT32_MAX, UINT32_MAX, UINT32_MAX, UINT32_MAX};
#pragma GCC unroll 4
    for (unsigned move = 0; move < 4; move++)
        look_ahead(map, from, move, &ahead[move], visit, context);
#pragma GCC unroll 4
    for (unsigned move = SOLVER_UP_LEFT; move <= SOLVER_UP_RIGHT; move++) {
        const unsigned down = vertical_part(move), across = horizontal_part(move);
        uint32_t reach[2] = {ahead[down], ahead[across]};
        for (struct place at = from;
             !is_wall(map, moved(at, down, 1)) && !is_wall(map, moved(at, across, 1));) {
            at = moved(at, move, 1);
            if (has_bit(map->stops[1], at)) {
                if (has_bit(map->corners, at))
                    visit(context, at);
                break;
            }
            look_ahead(map, at, down, &reach[0], visit, context);
            look_ahead(map, at, across, &reach[1], visit, context);
        }
    }
}

#endif
