#include "maze/read/parts.h"

/* Finds the ends where symbols mark them, and leaves only their costs in the row just read. */
static bool take_marks(struct reader *reader, struct line line, struct maze *maze, uint32_t row)
{
    const struct problem *problem = maze->problem;
    for (uint32_t col = 0, cell = row * maze->grid.cols; col < maze->grid.cols; col++, cell++) {
        int symbol = maze->grid.byte[cell] - CODE_SYMBOL;
        bool is_start = symbol == problem->start;
        uint64_t *found = is_start ? &reader->start_line : &reader->goal_line;
        if (!is_mark(problem, symbol) || (is_start && *found && problem->has_several_starts))
            continue;
        if (*found)
            return refuse_line(reader, column_of_cell(line, col),
                               "a second '%c': line %" PRIu64 " already marks the %s", symbol,
                               *found, is_start ? "start" : "goal");
        *found = reader->lines.number;
        maze_set_usual(maze, cell, cell_cost(maze, cell));
        *(is_start ? &maze->query.start : &maze->query.goal) = cell;
    }
    return true;
}

enum { BYTES_A_CELL = 16 /* a cell with its quotes and separators */ };

static bool refuse_missing_row(struct reader *reader, uint32_t row, const char *instead,
                               uint64_t line)
{
    return lines_fail_at(&reader->lines, line, 1,
                         "missing row: %s after %u of the %u rows that line %" PRIu64 " promises",
                         instead, row, reader->last_rows, reader->size_line);
}

/* "2 2" is both a size and two monsters: below rows without separators it is a size. "2x2" is a
 * row wherever it fits, and where it does not, a size only in a file that writes sizes so. */
static bool is_size_among_rows(const struct reader *reader, struct line_meaning meaning,
                               uint32_t row, bool fits)
{
    if (meaning.kind != KIND_SIZE || reader->problem->opening_fields != 2)
        return false;
    if (meaning.letter)
        return !fits && meaning.letter == reader->size_letter;
    return !fits || (row > 0 && !reader->rows_are_spaced);
}

static bool read_untidy_row(struct reader *reader, struct line_meaning meaning, struct maze *maze,
                            uint32_t row)
{
    struct lines *lines = &reader->lines;
    bool is_separated = false;
    uint8_t *cost = maze->grid.byte + (size_t)row * maze->grid.cols;
    bool fits = parse_row(reader, meaning.line, cost, &is_separated);
    if (meaning.kind == KIND_END_MARK ||
        (!fits && meaning.kind == KIND_NUMBER && closes_input(reader->problem, meaning)))
        return refuse_missing_row(reader, row, "the input ends", lines->number);
    if (is_size_among_rows(reader, meaning, row, fits))
        return refuse_missing_row(reader, row, "a size line comes", lines->number);
    if (!fits)
        return false;
    if (meaning.has_end_mark && row + 1 < maze->grid.rows && !has_any_shape(maze->problem))
        return refuse_missing_row(reader, row + 1, "the input ends", lines->number + 1);
    reader->end_line = meaning.has_end_mark ? lines->number : 0;
    reader->rows_are_spaced |= is_separated;
    return take_marks(reader, meaning.line, maze, row);
}

static bool take_values(struct reader *reader, struct line line, struct maze *maze, uint32_t row)
{
    struct number_scan scan = {.rest = line};
    size_t first = (size_t)row * maze->grid.cols, count = 0;
    enum scan_status status = SCAN_END;
    for (; (status = scan_next(&scan)) == SCAN_NUMBER && count < maze->grid.cols; count++) {
        if (imaxabs(scan.number) > MAX_VALUE)
            return refuse_line(reader, scan.column,
                               "this value is too large: the limit is 2,000,000,000");
        maze->grid.value[first + count] = (int32_t)scan.number;
    }
    if (status == SCAN_OTHER)
        return refuse_line(reader, scan.column, "this is not a cell: a cell is a whole number");
    return (status == SCAN_END && count == maze->grid.cols) ||
           refuse_line(reader, scan.column, "row is too %s: expected %u values",
                       status == SCAN_END ? "short" : "long", maze->grid.cols);
}

size_t longest_row(size_t cols)
{
    return LONGEST_TEXT + BYTES_A_CELL * cols;
}

/* For a grid whose number of rows is not given. */
static bool ends_grid(struct reader *reader, enum line_status status, struct line line)
{
    bool is_closed = status == LINE_READ && (closes_fence(reader->problem, line, reader->fence) ||
                                             classify_line(line).kind == KIND_END_MARK);
    if (is_closed)
        lines_put_back(&reader->lines);
    return is_closed || status == LINE_END;
}

bool read_rows(struct reader *reader, struct maze *maze)
{
    struct lines *lines = &reader->lines;
    size_t cols = maze->grid.cols, longest = longest_row(cols);
    for (uint32_t row = 0; row < maze->grid.rows;) {
        struct line line;
        enum line_status status = lines_next(lines, longest, &line);
        if (has_any_shape(maze->problem) && row > 0 && ends_grid(reader, status, line)) {
            maze->grid.rows = row;
            maze->query.goal = MIN(maze->query.goal, maze_cells(maze) - 1);
            break;
        }
        if (status == LINE_END)
            return refuse_missing_row(reader, row, "the input ends", lines->number + 1);
        if (status == LINE_TOO_LONG)
            return refuse_line(reader, cols + 1,
                               "row is too long: over %zu bytes, expected %zu cells", longest,
                               cols);
        if (status == LINE_FAILED)
            return false;
        maze_grow(maze, row * cols, MIN(line.length, cols));
        if (!maze->problem->has_values && line.length >= cols &&
            parse_clean_row(reader->problem, line, cols, maze->grid.byte + row * cols)) {
            row++;
            continue;
        }
        struct line_meaning meaning = classify_line(line);
        bool is_taken = meaning.kind == KIND_BLANK  ? lines_pass_over(lines)
                        : maze->problem->has_values ? take_values(reader, line, maze, row++)
                                                    : read_untidy_row(reader, meaning, maze, row++);
        if (!is_taken)
            return false;
    }
    return maze->problem->ends != ENDS_MARKED || (reader->start_line && reader->goal_line) ||
           lines_fail_at(lines, reader->size_line, 1, "this maze has no '%c' to mark its %s",
                         reader->start_line ? maze->problem->goal : maze->problem->start,
                         reader->start_line ? "goal" : "start");
}
