#include "maze/read/parts.h"

static const char *const field_meanings[HEADER_FIELDS] = {
    "rows",           "columns",          "the side", "the start's row", "the start's column",
    "the goal's row", "the goal's column"};

const char *field_words(const struct problem *problem, size_t place)
{
    uint8_t field = problem->field[place];
    return field < HEADER_FIELDS ? field_meanings[field] : field_name(problem, field);
}

struct words opening_words(const struct problem *problem)
{
    static const char *const counts[] = {"no",   "one",  "two", "three",
                                         "four", "five", "six", "several"};
    uint32_t count = MIN(problem->opening_fields, COUNT_OF(counts) - 1);
    return words_of("%s whole number%s", counts[count], count == 1 ? "" : "s");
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
    if (ANY_OF(number, meaning.number, meaning.numbers, *number != 0))
        return false;
    size_t size_fields = problem->field[0] == HEADER_SIDE ? 1 : 2, before_size = 0;
    while (before_size < problem->field_count && problem->field[before_size] > HEADER_SIDE)
        before_size++;
    return meaning.numbers > before_size &&
           (fits_header(problem, meaning) ||
            (problem->field_count > 0 && meaning.numbers == size_fields));
}

/* Returns the place, in the input's order, of the field after the line's. */
static size_t keep_fields(struct reader *reader, struct line_meaning meaning, size_t place)
{
    FOR_EACH (number, meaning.number, meaning.numbers) {
        uint8_t field = reader->problem->field[place++];
        reader->field[field] = *number;
        reader->field_at[field] = (struct position){reader->lines.number, meaning.column};
    }
    return place;
}

static bool read_fields(struct reader *reader, size_t place, size_t end)
{
    const struct problem *problem = reader->problem;
    bool is_header = place < problem->field_count;
    while (place < end) {
        struct line line;
        enum line_status status = lines_next(&reader->lines, LONGEST_TEXT, &line);
        struct line_meaning meaning = {.kind = KIND_END_MARK, .column = 1};
        if (status == LINE_READ)
            meaning = classify_for(problem, line);
        if (status == LINE_FAILED ||
            (meaning.kind == KIND_BLANK && !lines_pass_over(&reader->lines)))
            return false;
        if (meaning.kind != KIND_BLANK && (meaning.numbers == 0 || place + meaning.numbers > end))
            return refuse_line(reader, meaning.column,
                               "bad %s: expected %s, as a whole number, %s the maze's cells",
                               is_header ? "header" : "footer", field_words(problem, place),
                               is_header ? "before" : "after");
        place = keep_fields(reader, meaning, place);
    }
    return true;
}

static bool place_ends(struct reader *reader, struct maze *maze)
{
    uint32_t from = maze->problem->counted_from, at[HEADER_FIELDS] = {0};
    int end = maze->problem->lacks_goal ? HEADER_GOAL_ROW : HEADER_FIELDS;
    for (int field = HEADER_START_ROW; field < end; field++) {
        bool is_row = field == HEADER_START_ROW || field == HEADER_GOAL_ROW;
        uint32_t side = is_row ? maze->grid.rows : maze->grid.cols;
        if (reader->field[field] - from >= side)
            return refuse_at(reader, reader->field_at[field],
                             "%s is %" PRId64 ", outside the maze: expected %u to %u",
                             field_meanings[field], (int64_t)reader->field[field], from,
                             side - 1 + from);
        at[field] = (uint32_t)(reader->field[field] - from);
    }
    maze->query.start = maze_cell(maze, (struct place){at[HEADER_START_ROW], at[HEADER_START_COL]});
    maze->query.goal = maze_cell(maze, (struct place){at[HEADER_GOAL_ROW], at[HEADER_GOAL_COL]});
    return true;
}

static bool has_ends_in_footer(const struct problem *problem)
{
    return ANY_OF(field, problem->field + problem->field_count, problem->footer_count,
                  *field < HEADER_FIELDS);
}

bool read_header(struct reader *reader, struct line_meaning first, struct maze *maze)
{
    const struct problem *problem = maze->problem;
    const uint64_t *field = reader->field; /* in which a size that the header lacks stays 0 */
    if (!read_fields(reader, keep_fields(reader, first, 0), problem->field_count))
        return false;
    int64_t rows = (int64_t)(field[HEADER_SIDE] + field[HEADER_ROWS] + problem->fixed_rows);
    int64_t cols = (int64_t)(field[HEADER_SIDE] + field[HEADER_COLS] + problem->fixed_cols);
    const char *refusal = maze_begin(maze, (uint64_t)MAX(rows, 0), (uint64_t)MAX(cols, 0));
    if (refusal)
        return refuse_at(reader, reader->field_at[problem->field[0]], "%s", refusal);
    return problem->ends != ENDS_IN_HEADER || has_ends_in_footer(problem) ||
           place_ends(reader, maze);
}

bool read_footer(struct reader *reader, struct maze *maze)
{
    const struct problem *problem = maze->problem;
    if (!read_fields(reader, problem->field_count, problem->field_count + problem->footer_count))
        return false;
    for (uint32_t i = 0; i < problem->number_count; i++) {
        maze->grid.number[i] = (int64_t)reader->field[HEADER_FIELDS + i];
        if (imaxabs(maze->grid.number[i]) > MAX_NUMBER)
            return refuse_at(reader, reader->field_at[HEADER_FIELDS + i],
                             "%s is too large: the limit is 10^18", problem->number[i].name);
    }
    return !has_ends_in_footer(problem) || place_ends(reader, maze);
}
