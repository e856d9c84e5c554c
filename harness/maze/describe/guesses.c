#include "maze/describe/describe.h"

static const struct span no_span = {INT64_MAX, INT64_MIN};

static void widen(struct span *span, int64_t value)
{
    span->least = MIN(value, span->least);
    span->most = MAX(value, span->most);
}

static void measure_maze(struct guesses *guesses, const struct reading *reading,
                         const struct seen_maze *maze)
{
    int64_t times[COUNT_OF(guesses->times)] = {0};
    widen(&guesses->rows, maze->rows);
    widen(&guesses->cols, maze->cols);
    widen(&guesses->sides, maze->rows);
    widen(&guesses->sides, maze->cols);
    guesses->are_all_square &= maze->rows == maze->cols;
    for (size_t i = 0; i < reading->layout.numbers; i++)
        widen(&guesses->number[i], maze->number[i]);
    for (size_t row = 0; row < maze->rows; row++) {
        for (size_t col = 0; col < maze->cols; col++) {
            widen(&guesses->values, seen_cell(reading, maze, row, col));
            if (reading->layout.style != CELLS_VALUES)
                times[seen_cell(reading, maze, row, col)]++;
        }
    }
    for (size_t symbol = 0; symbol < COUNT_OF(times); symbol++)
        widen(&guesses->times[symbol], times[symbol]);
}

static char shared_border(const struct reading *reading)
{
    int64_t symbol = seen_cell(reading, reading->maze, 0, 0);
    FOR_EACH (maze, reading->maze, reading->count) {
        if (maze->rows < 3 || maze->cols < 3)
            return 0;
        for (size_t row = 0; row < maze->rows; row++)
            for (size_t col = 0; col < maze->cols;
                 col += row == 0 || row + 1 == maze->rows ? 1 : maze->cols - 1)
                if (seen_cell(reading, maze, row, col) != symbol)
                    return 0;
    }
    return (char)symbol;
}

/* A border of one symbol is a promise only if that symbol is the wall. */
static void guess_walls(struct guesses *guesses, const struct reading *reading)
{
    const char *wall = "#X*x";
    while (*wall && guesses->times[(int)*wall].most == 0)
        wall++;
    if (!*wall || guesses->values.least == guesses->values.most)
        return;
    guesses->is_wall[(int)*wall] = true;
    guesses->border = (char)(shared_border(reading) == *wall ? *wall : 0);
}

static bool ends_fit(struct guesses *guesses, const struct reading *reading)
{
    size_t coinciding = 0;
    FOR_EACH (maze, reading->maze, reading->count) {
        const int64_t *at = maze->number + guesses->ends_at;
        coinciding += guesses->end_numbers == 4 && at[0] == at[2] && at[1] == at[3];
        for (size_t i = 0; i < guesses->end_numbers; i += 2) {
            int64_t row = at[i + guesses->has_col_first] - guesses->counted_from,
                    col = at[i + !guesses->has_col_first] - guesses->counted_from;
            if (row < 0 || row >= maze->rows || col < 0 || col >= maze->cols ||
                (reading->layout.style != CELLS_VALUES &&
                 guesses->is_wall[seen_cell(reading, maze, (size_t)row, (size_t)col)]))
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
        bool has_room = guesses->end_numbers == 2 ? width == 2
                                                  : width >= 4 || (width == 2 && line > 0 &&
                                                                   layout->width[line - 1] == 2);
        guesses->ends_at = end - guesses->end_numbers;
        if (!has_room || guesses->ends_at <= layout->rows_at || guesses->ends_at <= layout->cols_at)
            continue;
        guesses->has_col_first = true;
        bool fits_col_first = ends_fit(guesses, reading);
        guesses->has_col_first = false;
        bool fits_row_first = ends_fit(guesses, reading);
        guesses->has_col_first = !fits_row_first;
        guesses->may_have_other_order = fits_row_first && fits_col_first;
        if (fits_row_first || fits_col_first)
            return true;
        if (guesses->end_numbers == 2)
            break;
    }
    return false;
}

/* Most statements count from 1. */
static void guess_ends(struct guesses *guesses, const struct reading *reading)
{
    for (guesses->counted_from = 2; guesses->counted_from-- > 0;)
        for (guesses->end_numbers = 4; guesses->end_numbers > 0; guesses->end_numbers -= 2)
            if (find_ends(guesses, reading))
                return;
}

struct guesses guess_from(const struct reading *reading)
{
    struct guesses guesses = {.are_all_square = true};
    guesses.sides = guesses.rows = guesses.cols = guesses.values = guesses.mazes = no_span;
    for (size_t i = 0; i < COUNT_OF(guesses.number); i++)
        guesses.number[i] = no_span;
    for (size_t i = 0; i < COUNT_OF(guesses.times); i++)
        guesses.times[i] = no_span;
    for (size_t i = 0, first = 0; i < reading->count; i++) {
        measure_maze(&guesses, reading, &reading->maze[i]);
        first = reading->maze[i].sample == reading->maze[first].sample ? first : i;
        widen(&guesses.mazes, (int64_t)(i - first + 1));
    }
    guess_walls(&guesses, reading);
    guess_ends(&guesses, reading);
    return guesses;
}
