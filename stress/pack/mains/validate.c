/* The input validator: it exits 42 if standard input is exactly what the description promises, and
 * 43 otherwise. It forgives nothing, because contestants' programs do not. It shares no code with
 * mazebench's reader or generator, so that it checks them too. */
#include "maze/problem/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VALID = 42, INVALID = 43 };

static const struct problem *rules;
static int current = '\n';
static long line, column;

/* The maze that is being read. */
static struct grid {
    long long field[MOST_FIELDS], rows, cols;
    long long start, goal, starts, goals; /* the cells, and how many are marked */
    long long held[MOST_SYMBOLS];
    int32_t *cell;
} grid;

static void advance(void)
{
    line += current == '\n';
    column = current == '\n' ? 1 : column + 1;
    current = getchar();
}

__attribute__((format(printf, 2, 3))) static void require(bool holds, const char *expected, ...)
{
    if (holds)
        return;
    va_list arguments;
    va_start(arguments, expected);
    fprintf(stderr, "line %ld, column %ld: expected ", line, column);
    vfprintf(stderr, expected, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    exit(INVALID);
}

static void *room_for(long long count, size_t size)
{
    void *block = calloc((size_t)count + 1, size);
    if (!block) {
        fputs("out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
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

static long long take_number(const char *name, long long least, long long most)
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
    uint8_t field = rules->field[index];
    long long from = rules->counted_from;
    if (field <= HEADER_SIDE && may_close && current == '0')
        grid.field[field] = take_number("a side", 0, 0);
    else if (field <= HEADER_SIDE)
        grid.field[field] = take_number("a side", rules->least_side, rules->most_side);
    else if (field >= HEADER_FIELDS)
        grid.field[field] = take_number(field_name(rules, field), -largest, largest);
    else if (grid.rows == 0)
        grid.field[field] = take_number("a zero", 0, 0);
    else
        grid.field[field] = take_number(
            field_name(rules, field), from,
            from - 1 +
                (field == HEADER_START_ROW || field == HEADER_GOAL_ROW ? grid.rows : grid.cols));
    grid.rows = grid.field[HEADER_SIDE] + grid.field[HEADER_ROWS];
    grid.cols = grid.field[HEADER_SIDE] + grid.field[HEADER_COLS];
}

/* The closing zeros go up to the size's last. Unless the problem is plain, they fill that line. */
static uint32_t closing_fields(void)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < rules->field_count; i++)
        count = rules->field[i] <= HEADER_SIDE ? i + 1 : count;
    while (!rules->is_plain && !rules->ends_line[count - 1])
        count++;
    return count;
}

/* Returns false after the closing zeros. */
static bool take_header(bool may_close)
{
    bool are_zeros = true;
    for (uint32_t i = 0; i < rules->field_count; i++) {
        take_field(i, may_close);
        are_zeros &= grid.field[rules->field[i]] == 0;
        bool closes = may_close && are_zeros && i + 1 == closing_fields();
        take_separator(closes || rules->ends_line[i]);
        if (closes)
            return false;
    }
    require(rules->field_count == 0 || (grid.rows > 0 && grid.cols > 0),
            "a side from %u, or only zeros", rules->least_side);
    require(!rules->is_square || grid.rows == grid.cols, "as many rows as columns, before this");
    return true;
}

static bool is_wall(int32_t code)
{
    return !rules->has_values && rules->cost_of[code] == SOLVER_WALL;
}

static void require_end(int32_t code, char symbol, const char *end)
{
    require(!symbol || code == symbol, "'%c' on the %s", symbol, end);
    require(!is_wall(code), "no wall on the %s", end);
}

static void count_cell(int32_t code, long long at, bool is_on_border)
{
    bool is_start = rules->ends == ENDS_MARKED && code == rules->start;
    bool is_goal = rules->ends == ENDS_MARKED && code == rules->goal;
    bool suits_border = (is_start || is_goal) && rules->mark_suits_border[is_goal];
    grid.start = is_start ? at : grid.start;
    grid.goal = is_goal ? at : grid.goal;
    grid.starts += is_start;
    grid.goals += is_goal;
    for (uint32_t i = 0; i < rules->content_count; i++) {
        grid.held[i] += rules->content[i].code == code;
        suits_border |= rules->content[i].code == code && rules->content[i].suits_border;
    }
    require(!rules->has_border || !is_on_border || suits_border, "a cell that the border may hold");
}

/* With no header, the side is that of the first row, and `cols` is 0 until then. */
static void take_cell(long long row, long long col)
{
    int32_t code = rules->has_values
                       ? (int32_t)take_number("a cell", rules->least_value, rules->most_value)
                       : current;
    require(rules->has_values || (code > 0 && strchr(rules->symbol, code)), "a cell: one of %s",
            rules->symbol);
    long long at = row * grid.cols + col;
    grid.cell[at] = code;
    if (rules->ends == ENDS_IN_CORNERS && !rules->lacks_start && at == 0)
        require_end(code, rules->start, "start");
    if (rules->ends == ENDS_IN_CORNERS && !rules->lacks_goal && at + 1 == grid.rows * grid.cols)
        require_end(code, rules->goal, "goal");
    count_cell(code, at, row == 0 || col == 0 || row + 1 == grid.rows || col + 1 == grid.cols);
    if (!rules->has_values)
        advance();
}

static void take_row(long long row)
{
    long long col = 0;
    for (; grid.cols > 0 ? col < grid.cols : current != '\n' && col < rules->most_side; col++) {
        if (col > 0 && (rules->is_spaced || rules->has_values))
            take(' ', "one space");
        take_cell(row, col);
    }
    require(col >= rules->least_side && (col > 1 || grid.cols > 0), "a longer row");
    if (grid.cols == 0)
        grid.rows = grid.cols = col;
    take('\n', "the end of the row (LF)");
}

static void check_ends(void)
{
    if (rules->ends == ENDS_MARKED) {
        require(grid.goals == 1 && grid.starts >= 1 &&
                    (grid.starts == 1 || rules->has_several_starts),
                "one '%c' and one '%c' in the maze before this", rules->start, rules->goal);
    } else if (rules->ends == ENDS_IN_HEADER) {
        long long origin = rules->counted_from * (grid.cols + 1);
        grid.start =
            grid.field[HEADER_START_ROW] * grid.cols + grid.field[HEADER_START_COL] - origin;
        require_end(grid.cell[grid.start], rules->start, "start of the maze before this");
        if (rules->lacks_goal)
            return;
        grid.goal = grid.field[HEADER_GOAL_ROW] * grid.cols + grid.field[HEADER_GOAL_COL] - origin;
        require_end(grid.cell[grid.goal], rules->goal, "goal of the maze before this");
        require(grid.start != grid.goal, "a goal other than the start in the maze before this");
    } else {
        grid.goal = grid.rows * grid.cols - 1;
    }
}

static void check_counts_and_numbers(void)
{
    for (uint32_t i = 0; i < rules->content_count; i++)
        require(grid.held[i] >= rules->content[i].least && grid.held[i] <= rules->content[i].most,
                rules->has_values ? "another count of %d than %lld in the maze before this"
                                  : "another count of '%c' than %lld in the maze before this",
                rules->content[i].code, grid.held[i]);
    for (uint32_t i = 0; i < rules->number_count; i++) {
        long long least =
            bound_at(rules->number[i].least, (uint32_t)grid.rows, (uint32_t)grid.cols);
        long long most = bound_at(rules->number[i].most, (uint32_t)grid.rows, (uint32_t)grid.cols);
        require(grid.field[HEADER_FIELDS + i] >= least && grid.field[HEADER_FIELDS + i] <= most,
                "%s from %lld to %lld in the maze before this", rules->number[i].name, least, most);
    }
}

/* A flood from the goal, which any start may stop. */
static bool has_route(void)
{
    long long cells = grid.rows * grid.cols, count = 1;
    long long *pending = (long long *)room_for(cells, sizeof *pending);
    char *is_seen = (char *)room_for(cells, 1);
    bool is_found = false;
    for (pending[0] = grid.goal; count > 0 && !is_found;) {
        long long at = pending[--count], col = at % grid.cols;
        const long long beside[] = {at - grid.cols, at + grid.cols, col > 0 ? at - 1 : -1,
                                    col + 1 < grid.cols ? at + 1 : -1};
        is_found =
            at == grid.start || (rules->ends == ENDS_MARKED && grid.cell[at] == rules->start);
        for (int i = 0; i < 4; i++) {
            if (beside[i] >= 0 && beside[i] < cells && !is_seen[beside[i]] &&
                !is_wall(grid.cell[beside[i]])) {
                is_seen[beside[i]] = 1;
                pending[count++] = beside[i];
            }
        }
    }
    free(pending);
    free(is_seen);
    return is_found;
}

/* Returns false after the closing zeros. */
static bool take_maze(bool may_close)
{
    memset(&grid, 0, sizeof grid);
    if (!take_header(may_close))
        return false;
    grid.cell = (int32_t *)room_for(grid.rows ? grid.rows * grid.cols
                                              : (long long)rules->most_side * rules->most_side,
                                    sizeof *grid.cell);
    for (long long row = 0; row == 0 || row < grid.rows; row++)
        take_row(row);
    for (uint32_t i = rules->field_count; i < rules->field_count + rules->footer_count; i++) {
        take_field(i, false);
        take_separator(rules->ends_line[i]);
    }
    check_ends();
    check_counts_and_numbers();
    require(!rules->is_connected || has_route(), "a route through the maze before this");
    free(grid.cell);
    grid.cell = NULL;
    return true;
}

int main(void)
{
    rules = default_problem();
    advance();
    long long mazes = 0, most = runs_one_maze(rules) ? 1
                                : rules->most_mazes  ? rules->most_mazes
                                                     : INT32_MAX;
    if (rules->framing == FRAMING_COUNTED) {
        most = take_number("the number of mazes", 1, most);
        take_separator(true);
    }
    bool ends_in_zeros = rules->framing == FRAMING_UNTIL_ZERO;
    while (take_maze(ends_in_zeros && mazes > 0)) {
        require(++mazes <= most, "at most %lld mazes before this", most);
        if (!ends_in_zeros &&
            (mazes == most || (rules->framing == FRAMING_UNTIL_END && current == EOF)))
            break;
    }
    require(current == EOF, "the end of the input");
    require(!ferror(stdin), "input that can be read");
    return VALID;
}
