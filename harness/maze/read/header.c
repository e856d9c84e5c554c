#include "maze/read/parts.h"

static const char *const field_words[HEADER_FIELDS] = {
    "rows",           "columns",          "the side", "the start's row", "the start's column",
    "the goal's row", "the goal's column"};

static const char *words_for(const struct problem *problem, size_t place)
{
    uint8_t field = problem->field[place];
    return field < HEADER_FIELDS ? field_words[field] : field_name(problem, field);
}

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
    size_t size_fields = problem->field[0] == HEADER_SIDE ? 1 : 2, before_size = 0;
    while (before_size < problem->field_count && problem->field[before_size] > HEADER_SIDE)
        before_size++;
    return meaning.numbers > before_size &&
           (fits_header(problem, meaning) ||
            (problem->field_count > 0 && meaning.numbers == size_fields));
}

/* Gives the next line that is not blank. At the end of the input it has no numbers. */
static bool next_header_line(const struct problem *problem, struct lines *lines,
                             struct line_meaning *meaning)
{
    for (;;) {
        struct line line;
        enum line_status status = lines_next(lines, LONGEST_TEXT, &line);
        *meaning = status == LINE_READ ? classify_for(problem, line)
                                       : (struct line_meaning){.kind = KIND_END_MARK, .column = 1};
        if (meaning->kind != KIND_BLANK)
            return status != LINE_FAILED;
        if (!lines_pass_over(lines))
            return false;
    }
}

/* Reads fields `count` to `end` of the input's order, from the line that `meaning` is of. */
static bool read_fields(const struct problem *problem, struct lines *lines,
                        struct line_meaning meaning, size_t count, size_t end,
                        struct fields *fields)
{
    for (bool is_header = count == 0;;) {
        if (meaning.numbers == 0 || count + meaning.numbers > end)
            return lines_fail(lines, meaning.column,
                              "bad %s: expected %s, as a whole number, %s the maze's cells",
                              is_header ? "header" : "footer", words_for(problem, count),
                              is_header ? "before" : "after");
        for (size_t i = 0; i < meaning.numbers; i++)
            fields->value[problem->field[count++]] =
                (struct field_value){meaning.number[i], lines->number, meaning.column};
        if (count == end)
            return true;
        if (!next_header_line(problem, lines, &meaning))
            return false;
    }
}

static bool place_ends_from(const struct field_value value[MOST_FIELDS], struct lines *lines,
                            struct maze *maze)
{
    uint32_t from = maze->problem->counted_from, at[HEADER_FIELDS] = {0};
    int end = maze->problem->lacks_goal ? HEADER_GOAL_ROW : HEADER_FIELDS;
    for (int field = HEADER_START_ROW; field < end; field++) {
        uint32_t side = field == HEADER_START_ROW || field == HEADER_GOAL_ROW ? maze->grid.rows
                                                                              : maze->grid.cols;
        if (value[field].number - from >= side)
            return lines_fail_at(lines, value[field].line, value[field].column,
                                 "%s is %" PRId64 ", outside the maze: expected %u to %u",
                                 field_words[field], (int64_t)value[field].number, from,
                                 side - 1 + from);
        at[field] = (uint32_t)(value[field].number - from);
    }
    maze->query.start = maze_cell(maze, (struct place){at[HEADER_START_ROW], at[HEADER_START_COL]});
    maze->query.goal = maze_cell(maze, (struct place){at[HEADER_GOAL_ROW], at[HEADER_GOAL_COL]});
    return true;
}

static bool has_ends_in_footer(const struct problem *problem)
{
    for (uint32_t i = problem->field_count; i < problem->field_count + problem->footer_count; i++)
        if (problem->field[i] < HEADER_FIELDS)
            return true;
    return false;
}

bool read_header(struct lines *lines, struct line_meaning first, struct maze *maze,
                 struct fields *fields)
{
    const struct problem *problem = maze->problem;
    struct field_value *value = fields->value;
    value[HEADER_SIDE].number = value[HEADER_ROWS].number = value[HEADER_COLS].number = 0;
    if (!read_fields(problem, lines, first, 0, problem->field_count, fields))
        return false;
    uint64_t rows = value[HEADER_SIDE].number + value[HEADER_ROWS].number + problem->fixed_rows,
             cols = value[HEADER_SIDE].number + value[HEADER_COLS].number + problem->fixed_cols;
    const char *refusal =
        maze_begin(maze, (int64_t)rows < 0 ? 0 : rows, (int64_t)cols < 0 ? 0 : cols);
    if (refusal)
        return lines_fail_at(lines, value[problem->field[0]].line, first.column, "%s", refusal);
    return problem->ends != ENDS_IN_HEADER || has_ends_in_footer(problem) ||
           place_ends_from(value, lines, maze);
}

bool read_footer(struct lines *lines, struct maze *maze, struct fields *fields)
{
    const int64_t largest = 1000000000000000000;
    const struct problem *problem = maze->problem;
    struct line_meaning meaning;
    if (problem->footer_count > 0 &&
        (!next_header_line(problem, lines, &meaning) ||
         !read_fields(problem, lines, meaning, problem->field_count,
                      problem->field_count + problem->footer_count, fields)))
        return false;
    for (uint32_t i = 0; i < problem->number_count; i++) {
        const struct field_value *own = &fields->value[HEADER_FIELDS + i];
        maze->grid.number[i] = (int64_t)own->number;
        if (maze->grid.number[i] > largest || maze->grid.number[i] < -largest)
            return lines_fail_at(lines, own->line, own->column,
                                 "%s is too large: the limit is 10^18", problem->number[i].name);
    }
    return !has_ends_in_footer(problem) || place_ends_from(fields->value, lines, maze);
}

struct header_words header_words(const struct problem *problem)
{
    static const char *const counts[HEADER_FIELDS] = {"no",   "one",  "two", "three",
                                                      "four", "five", "six"};
    struct header_words words = {{0}, {0}};
    uint32_t count = problem->opening_fields;
    snprintf(words.count, sizeof words.count, "%s whole number%s",
             count < HEADER_FIELDS ? counts[count] : "several", count == 1 ? "" : "s");
    for (uint32_t i = 0; i < count; i++) {
        size_t length = strlen(words.order);
        snprintf(words.order + length, sizeof words.order - length, "%s%s", i > 0 ? " then " : "",
                 words_for(problem, i));
    }
    return words;
}
