#include "stress/pack/shipped/strict_reader.h"

static const struct problem *format;
static FILE *source;
static bool forgives_cr;
static int current = '\n';
static long line_number, column;

/* The maze that is being read. */
static struct {
    long long field[MOST_FIELDS], rows, cols;
    long long start, goal;
    long long held[MOST_SYMBOLS];
    int32_t *cell;
} seen;

/* Without a header, the whole input is read ahead, to learn the size. */
static struct buffer ahead;
static size_t taken_ahead;

static void advance(void)
{
    line_number += current == '\n';
    column = current == '\n' ? 1 : column + 1;
    do
        current =
            taken_ahead < ahead.length ? (unsigned char)ahead.data[taken_ahead++] : getc(source);
    while (current == '\r' && forgives_cr);
}

PRINTF_LIKE(2) static void require(bool holds, const char *expected, ...)
{
    if (holds)
        return;
    char words[200];
    FORMAT_INTO(words, expected);
    die("line %ld, column %ld: expected %s", line_number, column, words);
}

static void take(int wanted, const char *expected)
{
    require(current == wanted, "%s", expected);
    advance();
}

static void take_separator(bool ends_line)
{
    take(ends_line ? '\n' : ' ', ends_line ? "the end of the line (LF)" : "one space");
}

static long long take_whole(const char *name, long long least, long long most)
{
    const char *form = "%s from %lld to %lld, with no plus sign or leading zero";
    bool is_negative = least < 0 && current == '-';
    if (is_negative)
        advance();
    require(current >= (is_negative || least > 0 ? '1' : '0') && current <= '9', form, name, least,
            most);
    long long size = 0, limit = is_negative ? -least : most;
    for (int digits = 0; current >= '0' && current <= '9'; advance(), digits++) {
        require((digits == 0 || size > 0) && size <= limit / 10 &&
                    size * 10 + (current - '0') <= limit,
                form, name, least, most);
        size = size * 10 + (current - '0');
    }
    size = is_negative ? -size : size;
    require(size >= least && size <= most, form, name, least, most);
    return size;
}

/* A number's bounds may be the size, which may come later, so they are checked after the maze. */
static void take_field(uint32_t index, bool may_close)
{
    const long long largest = 1000000000000000000;
    uint8_t field = format->field[index];
    long long from = format->counted_from;
    struct extent extent = field == HEADER_COLS ? format->cols : format->rows;
    long long side = field == HEADER_START_ROW || field == HEADER_GOAL_ROW ? seen.rows : seen.cols;
    if (field <= HEADER_SIDE && may_close && current == '0')
        seen.field[field] = take_whole("a side", 0, 0);
    else if (field <= HEADER_SIDE)
        seen.field[field] = take_whole("a side", extent.least, extent.most);
    else if (field >= HEADER_FIELDS)
        seen.field[field] = take_whole(field_name(format, field), -largest, largest);
    else if (seen.rows == 0 || seen.cols == 0)
        seen.field[field] = take_whole("a zero", 0, 0);
    else
        seen.field[field] = take_whole(field_name(format, field), from, from - 1 + side);
    seen.rows += field == HEADER_SIDE || field == HEADER_ROWS ? seen.field[field] : 0;
    seen.cols += field == HEADER_SIDE || field == HEADER_COLS ? seen.field[field] : 0;
}

static void measure_grid(void)
{
    for (int next = 0; (next = getc(source)) != EOF;)
        buffer_repeat(&ahead, (char)next, 1);
    bool is_spaced = format->is_spaced || format->has_values;
    seen.cols = 1;
    for (const char *at = buffer_text(&ahead); at < ahead.data + ahead.length; at++) {
        seen.cols += seen.rows == 0 && (is_spaced ? *at == ' ' : *at != '\n' && *at != '\r');
        seen.rows += *at == '\n';
    }
    if (format->is_square)
        seen.rows = seen.cols;
    require(seen.rows >= format->rows.least && seen.rows <= format->rows.most &&
                seen.cols >= format->cols.least && seen.cols <= format->cols.most &&
                (seen.cols > 1 || !format->is_square),
            "a grid of another size than %lldx%lld", seen.rows, seen.cols);
}

/* Returns false after the closing zeros. */
static bool take_header(bool may_close)
{
    bool are_zeros = true;
    seen.rows = format->fixed_rows;
    seen.cols = format->fixed_cols;
    if (format->field_count == 0)
        measure_grid();
    for (uint32_t i = 0; i < format->field_count; i++) {
        take_field(i, may_close);
        are_zeros &= seen.field[format->field[i]] == 0;
        bool closes = may_close && are_zeros && i + 1 == format->closing_fields;
        take_separator(closes || format->ends_line[i]);
        if (closes)
            return false;
    }
    require(seen.rows > 0 && seen.cols > 0, "a side from %u, or only zeros", format->least_side);
    require(!format->is_square || seen.rows == seen.cols, "as many rows as columns, before this");
    return true;
}

static void require_end(int32_t code, char symbol, const char *end)
{
    require(!symbol || code == symbol, "'%c' on the %s", symbol, end);
    require(!is_wall_code(format, code), "no wall on the %s", end);
}

static void count_cell(int32_t code, long long at, bool is_outermost)
{
    bool suits_border = false;
    if (is_mark(format, code))
        *(code == format->start ? &seen.start : &seen.goal) = at;
    for (const struct content *content = format->content; content < end_of_contents(format);
         content++) {
        seen.held[content - format->content] += content->code == code;
        suits_border |= content->code == code && content->suits_border;
    }
    require(!format->has_border || !is_outermost || suits_border,
            "a cell that the border may hold");
}

static void take_cell(long long row, long long col)
{
    int32_t code = format->has_values
                       ? (int32_t)take_whole("a cell", format->least_value, format->most_value)
                       : current;
    require(format->has_values || (code > 0 && strchr(format->symbol, code)), "a cell: one of %s",
            format->symbol);
    long long at = row * seen.cols + col;
    seen.cell[at] = code;
    if (format->ends == ENDS_IN_CORNERS && !format->lacks_start && at == 0)
        require_end(code, format->start, "start");
    if (format->ends == ENDS_IN_CORNERS && !format->lacks_goal && at + 1 == seen.rows * seen.cols)
        require_end(code, format->goal, "goal");
    count_cell(code, at, row == 0 || col == 0 || row + 1 == seen.rows || col + 1 == seen.cols);
    if (!format->has_values)
        advance();
}

static void take_row(long long row)
{
    for (long long col = 0; col < seen.cols; col++) {
        if (col > 0 && (format->is_spaced || format->has_values))
            take(' ', "one space");
        take_cell(row, col);
    }
    take('\n', "the end of the row (LF)");
}

static void check_ends(void)
{
    if (format->ends == ENDS_MARKED) {
        const long long *marks = seen.held + format->content_count;
        require(marks[1] == 1 && marks[0] >= 1 && (marks[0] == 1 || format->has_several_starts),
                "one '%c' and one '%c' in the maze before this", format->start, format->goal);
    } else if (format->ends == ENDS_IN_HEADER) {
        long long origin = format->counted_from * (seen.cols + 1);
        seen.start =
            seen.field[HEADER_START_ROW] * seen.cols + seen.field[HEADER_START_COL] - origin;
        require_end(seen.cell[seen.start], format->start, "start of the maze before this");
        if (format->lacks_goal)
            return;
        seen.goal = seen.field[HEADER_GOAL_ROW] * seen.cols + seen.field[HEADER_GOAL_COL] - origin;
        require_end(seen.cell[seen.goal], format->goal, "goal of the maze before this");
        require(seen.start != seen.goal || format->ends_may_coincide,
                "a goal other than the start in the maze before this");
    } else {
        seen.goal = seen.rows * seen.cols - 1;
    }
}

static void check_counts_and_numbers(void)
{
    for (uint32_t i = 0; i < format->content_count; i++)
        require(seen.held[i] >= format->content[i].least && seen.held[i] <= format->content[i].most,
                format->has_values ? "another count of %d than %lld in the maze before this"
                                   : "another count of '%c' than %lld in the maze before this",
                format->content[i].code, seen.held[i]);
    for (uint32_t i = 0; i < format->number_count; i++) {
        long long least =
            bound_at(format->number[i].least, (uint32_t)seen.rows, (uint32_t)seen.cols);
        long long most = bound_at(format->number[i].most, (uint32_t)seen.rows, (uint32_t)seen.cols);
        require(seen.field[HEADER_FIELDS + i] >= least && seen.field[HEADER_FIELDS + i] <= most,
                "%s from %lld to %lld in the maze before this", format->number[i].name, least,
                most);
    }
}

/* A flood from the goal, which any start may stop. */
static bool has_a_route(void)
{
    long long cells = seen.rows * seen.cols, count = 1;
    AUTO long long *pending = (long long *)xcalloc((size_t)cells, sizeof *pending);
    AUTO char *is_seen = (char *)xcalloc((size_t)cells, 1);
    bool is_found = false;
    for (pending[0] = seen.goal; count > 0 && !is_found;) {
        long long at = pending[--count], col = at % seen.cols;
        const long long beside[] = {at - seen.cols, at + seen.cols, col > 0 ? at - 1 : -1,
                                    col + 1 < seen.cols ? at + 1 : -1};
        is_found =
            at == seen.start || (format->ends == ENDS_MARKED && seen.cell[at] == format->start);
        for (int i = 0; i < 4; i++) {
            if (beside[i] >= 0 && beside[i] < cells && !is_seen[beside[i]] &&
                !is_wall_code(format, seen.cell[beside[i]])) {
                is_seen[beside[i]] = 1;
                pending[count++] = beside[i];
            }
        }
    }
    return is_found;
}

/* Returns false after the closing zeros. */
static bool take_maze(bool may_close)
{
    free(seen.cell);
    memset(&seen, 0, sizeof seen);
    if (!take_header(may_close))
        return false;
    static long long cells_taken;
    cells_taken += seen.rows * seen.cols;
    require(!format->most_cells || cells_taken <= format->most_cells,
            "at most %u cells in all the mazes", format->most_cells);
    seen.cell = (int32_t *)xcalloc((size_t)(seen.rows * seen.cols), sizeof *seen.cell);
    for (long long row = 0; row < seen.rows; row++)
        take_row(row);
    for (uint32_t i = format->field_count; i < format->field_count + format->footer_count; i++) {
        take_field(i, false);
        take_separator(format->ends_line[i]);
    }
    check_ends();
    check_counts_and_numbers();
    require(!format->is_connected || has_a_route(), "a route through the maze before this");
    return true;
}

static void hand_over(struct maze *maze)
{
    maze->problem = format;
    maze_resize(maze, format->has_values ? CELL_VALUE : CELL_SYMBOL, (uint32_t)seen.rows,
                (uint32_t)seen.cols);
    maze->query.start = (uint32_t)seen.start;
    maze->query.goal = (uint32_t)seen.goal;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze_set_code(maze, cell, seen.cell[cell]);
}

static long long mazes_taken, most_mazes;

void strict_open(FILE *file, bool may_have_cr)
{
    format = default_problem();
    source = file;
    forgives_cr = may_have_cr;
    advance();
    most_mazes = runs_one_maze(format) ? 1 : format->most_mazes ? format->most_mazes : INT32_MAX;
    if (format->framing == FRAMING_COUNTED) {
        most_mazes = take_whole("the number of mazes", 1, most_mazes);
        take_separator(true);
    }
}

bool strict_next(struct maze *maze)
{
    bool ends_in_zeros = format->framing == FRAMING_UNTIL_ZERO;
    bool is_over =
        !ends_in_zeros && mazes_taken > 0 &&
        (mazes_taken == most_mazes || (format->framing == FRAMING_UNTIL_END && current == EOF));
    if (is_over || !take_maze(ends_in_zeros && mazes_taken > 0)) {
        require(current == EOF, "the end of the input");
        require(!ferror(source), "input that can be read");
        return false;
    }
    require(++mazes_taken <= most_mazes, "at most %lld mazes before this", most_mazes);
    hand_over(maze);
    return true;
}
