#include "maze/read/header.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static const char *const field_words[HEADER_FIELDS] = {
    "rows",           "columns",          "the side", "the start's row", "the start's column",
    "the goal's row", "the goal's column"};

bool has_header(const struct problem *problem)
{
    return problem->field_count > 0;
}

bool fits_header(const struct problem *problem, struct line_meaning meaning)
{
    return meaning.numbers > 0 && meaning.numbers >= problem->opening_fields &&
           meaning.numbers <= problem->field_count;
}

bool closes_input(const struct problem *problem, struct line_meaning meaning)
{
    for (size_t i = 0; i < meaning.numbers; i++)
        if (meaning.number[i] != 0)
            return false;
    size_t size_fields = problem->field[0] == HEADER_SIDE ? 1 : 2;
    return fits_header(problem, meaning) ||
           (problem->field_count > 0 && meaning.numbers == size_fields);
}

struct header_value {
    uint64_t number, line;
    size_t column;
};

/* Gives the next line that is not blank. At the end of the input it has no numbers. */
static bool next_header_line(struct lines *lines, struct line_meaning *meaning, struct error *error)
{
    for (;;) {
        struct line line;
        enum line_status status = lines_next(lines, LONGEST_TEXT, &line, error);
        *meaning = status == LINE_READ ? classify_line(line)
                                       : (struct line_meaning){.kind = KIND_END_MARK, .column = 1};
        if (meaning->kind != KIND_BLANK)
            return status != LINE_FAILED;
        if (!lines_pass_over(lines, error))
            return false;
    }
}

static bool read_values(const struct problem *problem, struct lines *lines,
                        struct line_meaning meaning, struct header_value value[HEADER_FIELDS],
                        struct error *error)
{
    for (size_t count = 0;;) {
        if (meaning.numbers == 0 || count + meaning.numbers > problem->field_count)
            return lines_fail(lines, error, lines->number, meaning.column,
                              "bad header: expected %s, as a whole number, before the maze's cells",
                              field_words[problem->field[count]]);
        for (size_t i = 0; i < meaning.numbers; i++)
            value[problem->field[count++]] =
                (struct header_value){meaning.number[i], lines->number, meaning.column};
        if (count == problem->field_count)
            return true;
        if (!next_header_line(lines, &meaning, error))
            return false;
    }
}

static bool place_ends_from(const struct header_value value[HEADER_FIELDS],
                            const struct lines *lines, struct maze *maze, struct error *error)
{
    uint32_t from = maze->problem->counted_from, at[HEADER_FIELDS];
    for (int field = HEADER_START_ROW; field < HEADER_FIELDS; field++) {
        uint32_t side =
            field == HEADER_START_ROW || field == HEADER_GOAL_ROW ? maze->rows : maze->cols;
        if (value[field].number - from >= side)
            return lines_fail(lines, error, value[field].line, value[field].column,
                              "%s is %" PRIu64 ", outside the maze: expected %u to %u",
                              field_words[field], value[field].number, from, side - 1 + from);
        at[field] = (uint32_t)(value[field].number - from);
    }
    maze->start = maze_cell(maze, (struct place){at[HEADER_START_ROW], at[HEADER_START_COL]});
    maze->goal = maze_cell(maze, (struct place){at[HEADER_GOAL_ROW], at[HEADER_GOAL_COL]});
    return true;
}

bool read_header(struct lines *lines, struct line_meaning first, struct maze *maze,
                 struct error *error)
{
    const struct problem *problem = maze->problem;
    struct header_value value[HEADER_FIELDS] = {{0}};
    if (!read_values(problem, lines, first, value, error))
        return false;
    uint64_t side = value[HEADER_SIDE].number;
    const char *refusal =
        maze_begin(maze, side + value[HEADER_ROWS].number, side + value[HEADER_COLS].number);
    if (refusal)
        return lines_fail(lines, error, value[problem->field[0]].line, first.column, "%s", refusal);
    return problem->ends != ENDS_IN_HEADER || place_ends_from(value, lines, maze, error);
}

struct header_words header_words(const struct problem *problem)
{
    static const char *const counts[HEADER_FIELDS] = {"no",   "one",  "two", "three",
                                                      "four", "five", "six"};
    struct header_words words = {{0}, {0}};
    uint32_t count = problem->opening_fields;
    snprintf(words.count, sizeof words.count, "%s whole number%s", counts[count],
             count == 1 ? "" : "s");
    for (uint32_t i = 0; i < count; i++) {
        size_t length = strlen(words.order);
        snprintf(words.order + length, sizeof words.order - length, "%s%s", i > 0 ? " then " : "",
                 field_words[problem->field[i]]);
    }
    return words;
}
