/* Some layout fits almost any sample, with enough unexplained numbers. So the usual shapes that a
 * description cannot express are looked for first, in what follows the first grid. */
#include "maze/describe/describe.h"

static bool is_json_array(const struct sample *sample)
{
    const char *first = sample->line->symbols, *last = sample->line[sample->count - 1].symbols;
    return strchr(first, '[') && strchr(last, ']') &&
           memchr(sample->text.data, ',', sample->text.length);
}

static bool ends_in_other_mark(const struct sample *sample)
{
    const struct sample_line *last = &sample->line[sample->count - 1];
    bool is_mark = last->number || strcasestr(last->symbols, "end") || strlen(last->symbols) == 1;
    for (size_t i = 0; last->number && i < last->words; i++)
        is_mark &= last->number[i] == -1;
    struct sample before = *sample;
    before.count--;
    AUTO_READINGS with = find_readings(sample, 1, false),
                  without = find_readings(&before, 1, false);
    return is_mark && without.count > 0 &&
           (with.count == 0 ||
            other_numbers(&without.reading->layout) < other_numbers(&with.reading->layout));
}

static bool is_second_grid(const struct seen_maze *grid, size_t lines)
{
    return lines > 0 && lines % grid->rows == 0 && grid->rows > 1 &&
           !ANY_OF(at, grid->row + grid->rows, lines,
                   !is_row(at, CELLS_PACKED, grid->cols) && at->words != grid->cols);
}

/* Two lines of two numbers are more often a start and a goal. */
static bool are_queries(const struct sample_line *line, size_t count)
{
    bool is_counted =
        count > 2 && line->words == 1 && line->number && *line->number == (int64_t)count - 1;
    bool are_alike = is_counted || count > 2 || (count == 2 && line->words > 2);
    for (size_t i = is_counted; i < count; i++)
        are_alike &= line[i].number && line[i].words == line[count - 1].words;
    return are_alike;
}

static bool has_commands(const struct seen_maze *grid, size_t lines)
{
    return ANY_OF(at, grid->row + grid->rows, lines,
                  !at->number &&
                      !ANY_OF(row, grid->row, grid->rows, strpbrk(at->symbols, row->symbols)));
}

const char *unsupported_shape(const struct sample *sample)
{
    if (sample->count > 0 && is_json_array(sample))
        return "a JSON array. Write the grid as lines of cells, and read it that way in your "
               "programs";
    if (sample->count > 1 && ends_in_other_mark(sample))
        return "a last line that marks the end and is not all zeros";
    AUTO_READINGS whole = find_readings(sample, 1, false),
                  openings = find_readings(sample, 1, true);
    if (openings.count == 0)
        return NULL;
    const struct reading *opening = openings.reading, *best = whole.reading; /* or NULL */
    const struct seen_maze *grid = opening->maze;
    size_t footer = best ? best->layout.footer_lines : 0;
    const struct sample_line *rest = grid->row + grid->rows;
    const struct sample_line *end =
        best ? best->maze->row + best->maze->rows + footer : sample->line + sample->count;
    if (end <= rest || (best && (opening->layout.numbers == 0 ||
                                 other_numbers(&best->layout) <= other_numbers(&opening->layout))))
        return NULL;
    size_t lines = (size_t)(end - rest);
    /* "6 3" is more likely a side and a number than the columns and rows of two grids. */
    bool may_be_side = best && footer == 0 && opening->layout.rows_at > opening->layout.cols_at;
    if (!may_be_side && is_second_grid(grid, lines) && !(best && lines == 2 && grid->cols == 2))
        return "a second grid below the first";
    if ((!best || best->maze->row == grid->row) && has_commands(grid, lines))
        return "a line of commands or other text below the grid";
    bool has_queries = (!best || footer > 0) && are_queries(rest, lines);
    return has_queries ? "a list of queries below the grid" : NULL;
}
