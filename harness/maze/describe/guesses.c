#include "maze/describe/describe.h"

static const struct span no_span = {INT64_MAX, INT64_MIN};

static void widen(struct span *span, int64_t value)
{
    span->least = MIN(value, span->least);
    span->most = MAX(value, span->most);
}

static int64_t seen_cell(const struct seen_maze *maze, size_t row, size_t col)
{
    const struct sample_line *line = &maze->row[row];
    return maze->has_values ? line->number[col] : (unsigned char)line->symbols[col];
}

static void measure_maze(struct guesses *guesses, const struct seen_maze *maze)
{
    int64_t times[COUNT_OF(guesses->times)] = {0};
    widen(&guesses->rows, maze->rows);
    widen(&guesses->cols, maze->cols);
    guesses->most_mazes = MAX(guesses->most_mazes, maze->ordinal);
    guesses->are_all_square &= maze->rows == maze->cols;
    for (size_t i = 0; i < MOST_FIELDS; i++)
        widen(&guesses->number[i], maze->number[i]);
    for (size_t cell = 0; cell < (size_t)maze->rows * maze->cols; cell++) {
        int64_t code = seen_cell(maze, cell / maze->cols, cell % maze->cols);
        widen(&guesses->values, code);
        if (!maze->has_values)
            times[code]++;
    }
    for (size_t symbol = 0; symbol < COUNT_OF(times); symbol++)
        widen(&guesses->times[symbol], times[symbol]);
}

static bool has_border_of(const struct seen_maze *maze, char symbol)
{
    bool has_border = maze->rows >= 3 && maze->cols >= 3;
    for (size_t row = 0; row < maze->rows && has_border; row++) {
        size_t step = row == 0 || row + 1 == maze->rows ? 1 : maze->cols - 1;
        for (size_t col = 0; col < maze->cols; col += step)
            has_border &= seen_cell(maze, row, col) == symbol;
    }
    return has_border;
}

/* A border of one symbol is a promise only if that symbol is the wall. */
static void guess_walls(struct guesses *guesses, const struct reading *reading)
{
    const char *wall = "#X*x";
    while (*wall && guesses->times[(int)*wall].most == 0)
        wall++;
    guesses->wall = (char)(guesses->values.least < guesses->values.most ? *wall : 0);
    guesses->is_walled_in = guesses->wall && !ANY_OF(maze, reading->maze, reading->count,
                                                     !has_border_of(maze, guesses->wall));
}

static bool ends_fit(struct guesses *guesses, const struct reading *reading, bool col_first)
{
    size_t coinciding = 0;
    FOR_EACH (maze, reading->maze, reading->count) {
        const int64_t *at = maze->number + guesses->ends_at;
        coinciding += guesses->end_numbers == 4 && at[0] == at[2] && at[1] == at[3];
        for (size_t i = 0; i < guesses->end_numbers; i += 2) {
            int64_t row = at[i + col_first] - guesses->counted_from;
            int64_t col = at[i + !col_first] - guesses->counted_from;
            if (row < 0 || row >= maze->rows || col < 0 || col >= maze->cols ||
                (guesses->wall && seen_cell(maze, (size_t)row, (size_t)col) == guesses->wall))
                return false;
        }
    }
    guesses->ends_coincide = coinciding > 0;
    return coinciding < reading->count;
}

/* Two places end a line or fill two lines, and one place fills the first line of two numbers. They
 * follow the size. */
static bool find_ends(struct guesses *guesses, const struct reading *reading)
{
    const struct layout *layout = &reading->layout;
    for (size_t line = 0, end = 0; line < layout->header_lines + layout->footer_lines; line++) {
        size_t width = layout->width[line];
        end += width;
        bool is_second_pair = width == 2 && line > 0 && layout->width[line - 1] == 2;
        bool has_room = guesses->end_numbers == 2 ? width == 2 : width >= 4 || is_second_pair;
        guesses->ends_at = end - guesses->end_numbers;
        if (!has_room || guesses->ends_at <= layout->rows_at || guesses->ends_at <= layout->cols_at)
            continue;
        bool fits_col_first = ends_fit(guesses, reading, true);
        bool fits_row_first = ends_fit(guesses, reading, false);
        guesses->has_col_first = !fits_row_first;
        guesses->may_have_other_order = fits_row_first && fits_col_first;
        if (fits_row_first || fits_col_first)
            return true;
        if (guesses->end_numbers == 2)
            break;
    }
    return false;
}

struct guesses guess_from(const struct reading *reading)
{
    struct guesses guesses = {.are_all_square = true};
    guesses.rows = guesses.cols = guesses.values = no_span;
    for (size_t i = 0; i < COUNT_OF(guesses.number); i++)
        guesses.number[i] = no_span;
    for (size_t i = 0; i < COUNT_OF(guesses.times); i++)
        guesses.times[i] = no_span;
    FOR_EACH (maze, reading->maze, reading->count)
        measure_maze(&guesses, maze);
    guess_walls(&guesses, reading);
    /* Most statements count from 1. */
    for (guesses.counted_from = 2; guesses.counted_from-- > 0;)
        for (guesses.end_numbers = 4; guesses.end_numbers > 0; guesses.end_numbers -= 2)
            if (find_ends(&guesses, reading))
                return guesses;
    return guesses;
}
