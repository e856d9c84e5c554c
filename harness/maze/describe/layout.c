#include "maze/describe/describe.h"
#include "maze/read/parts.h"

/* A sign only at the front, and no leading zero: 0110 is a row of cells. */
static bool is_number(const char *word)
{
    enum { MOST_DIGITS = 19 };
    const char *digits = word + (*word == '-');
    size_t length = strspn(digits, "0123456789");
    return length > 0 && !digits[length] && (length == 1 || *digits != '0') &&
           (length < MOST_DIGITS || strcmp(digits, "1000000000000000000") == 0);
}

static struct sample_line split_line(char *text)
{
    struct sample_line line = {0};
    struct buffer symbols = {0};
    size_t numbers = 0;
    for (char *end_mark = text; (end_mark = strchr(end_mark, '\032'));)
        *end_mark = ' ';
    for (struct line rest = {text, strlen(text)}, word; (word = split_word(&rest)).length > 0;) {
        line.words++;
        buffer_add(&symbols, word.text, word.length);
        if (is_number(buffer_text(&symbols) + symbols.length - word.length))
            APPEND(line.number, numbers, strtoll(word.text, NULL, 10));
    }
    if (numbers < line.words) {
        free(line.number);
        line.number = NULL;
    }
    line.symbols = buffer_text(&symbols);
    return line;
}

bool read_sample(const char *path, struct sample *sample, struct error *error)
{
    enum { MOST_BYTES = 4 << 20 };
    bool is_stdin = strcmp(path, "-") == 0;
    *sample = (struct sample){.name = is_stdin ? "<stdin>" : path};
    if (!read_text(is_stdin ? "/dev/stdin" : path, MOST_BYTES, &sample->text, error)) {
        buffer_free(&sample->text);
        return false;
    }
    AUTO_NAMES lines = lines_of(buffer_text(&sample->text));
    FOR_EACH (text, lines.name, lines.count) {
        struct sample_line line = split_line(*text);
        /* Such as "Sample Input", copied along with it. */
        bool is_title = sample->count == 0 &&
                        (strcasestr(line.symbols, "input") || strcasestr(line.symbols, "sample"));
        if (line.words > 0 && !is_title && strncmp(line.symbols, "```", 3) != 0)
            APPEND(sample->line, sample->count, line);
        else
            free(line.symbols);
    }
    return true;
}

void sample_free(struct sample *sample)
{
    FOR_EACH (line, sample->line, sample->count)
        FREE_ALL(line->symbols, line->number);
    free(sample->line);
    buffer_free(&sample->text);
}

enum { MOST_HEADER_LINES = 5, MOST_FOOTER_LINES = MOST_LINES - MOST_HEADER_LINES };

struct cursor {
    const struct sample_line *at, *end;
};

bool is_row(const struct sample_line *line, enum cell_style style, size_t cols)
{
    if (style == CELLS_VALUES)
        return line->number && line->words == cols;
    return strlen(line->symbols) == cols && line->words == (style == CELLS_PACKED ? 1 : cols);
}

/* The first maze sets the width of each line. */
static bool take_lines(struct cursor *cursor, struct layout *layout, size_t first, size_t count,
                       struct seen_maze *maze)
{
    for (size_t i = first; i < first + count; i++, cursor->at++) {
        const struct sample_line *line = cursor->at;
        if (line == cursor->end || !line->number)
            return false;
        layout->width[i] = layout->width[i] ? layout->width[i] : line->words;
        if (line->words != layout->width[i] || layout->numbers + line->words > MOST_FIELDS)
            return false;
        memcpy(maze->number + layout->numbers, line->number, line->words * sizeof *maze->number);
        layout->numbers += line->words;
    }
    return true;
}

static bool take_maze(struct cursor *cursor, struct layout *layout, struct seen_maze *maze)
{
    layout->numbers = 0;
    if (!take_lines(cursor, layout, 0, layout->header_lines, maze) || cursor->at == cursor->end)
        return false;
    bool has_size = layout->numbers > 0;
    size_t width = layout->style == CELLS_PACKED ? strlen(cursor->at->symbols) : cursor->at->words;
    int64_t left = cursor->end - cursor->at, rows = 0;
    int64_t cols = has_size ? maze->number[layout->cols_at] : (int64_t)width;
    int64_t due = has_size ? maze->number[layout->rows_at] : left;
    while (rows < due && rows < left && is_row(cursor->at + rows, layout->style, (size_t)cols))
        rows++;
    if (rows < 1 || (has_size && rows < due) || MAX(rows, cols) > MAX_SIDE)
        return false;
    maze->row = cursor->at;
    maze->rows = (uint32_t)rows;
    maze->cols = (uint32_t)cols;
    cursor->at += rows;
    return take_lines(cursor, layout, layout->header_lines, layout->footer_lines, maze);
}

static bool take_sample(struct reading *reading, const struct sample *sample)
{
    if (sample->count == 0)
        return false;
    struct cursor cursor = {sample->line, sample->line + sample->count};
    enum framing framing = reading->layout.framing;
    int64_t due = framing == FRAMING_ONE ? 1 : -1, mazes = 0;
    if (framing == FRAMING_COUNTED) {
        if (cursor.at->words != 1 || !cursor.at->number || cursor.at->number[0] < 1)
            return false;
        due = cursor.at++->number[0];
    }
    cursor.end -= framing == FRAMING_UNTIL_ZERO;
    if (framing == FRAMING_UNTIL_ZERO &&
        (!cursor.end->number || cursor.end->symbols[strspn(cursor.end->symbols, "0")]))
        return false;
    for (; cursor.at < cursor.end && mazes != due; mazes++) {
        struct seen_maze maze = {mazes + 1, .has_values = reading->layout.style == CELLS_VALUES};
        if (!take_maze(&cursor, &reading->layout, &maze))
            return false;
        APPEND(reading->maze, reading->count, maze);
        if (reading->layout.is_opening)
            return true;
    }
    return cursor.at == cursor.end && mazes > 0 && (due < 0 || mazes == due);
}

size_t other_numbers(const struct layout *layout)
{
    return layout->numbers == 0 ? 0 : layout->numbers - 1 - (layout->rows_at != layout->cols_at);
}

/* Almost any table of numbers can be read as one row with a long header and footer. */
static bool is_mostly_grid(const struct reading *reading)
{
    size_t others = other_numbers(&reading->layout);
    bool has_rows = reading->layout.numbers == 2 && others == 0;
    FOR_EACH (maze, reading->maze, reading->count)
        has_rows |= !maze->row->number || (maze->rows > 1 && maze->cols > 1 &&
                                           (size_t)maze->rows * maze->cols > 2 * others);
    return has_rows && (reading->layout.numbers > 0 || reading->maze->rows > 1);
}

static void try_layout(struct readings *found, struct layout layout, const struct sample *samples,
                       size_t count)
{
    struct reading reading = {.layout = layout};
    bool fits = !ANY_OF(sample, samples, count, !take_sample(&reading, sample));
    if (fits && is_mostly_grid(&reading))
        APPEND(found->reading, found->count, reading);
    else
        free(reading.maze);
}

/* The rows and the columns stand side by side, in either order, or are one number. */
static void try_sizes(struct readings *found, struct layout layout, const struct sample *samples,
                      size_t count)
{
    size_t first = layout.framing == FRAMING_COUNTED, numbers = 0;
    for (size_t i = first; i < first + layout.header_lines && i < samples->count; i++)
        numbers += samples->line[i].words;
    if (layout.header_lines == 0 && layout.footer_lines == 0 && layout.framing == FRAMING_ONE)
        try_layout(found, layout, samples, count);
    for (layout.rows_at = 0; layout.rows_at < numbers && numbers <= MOST_FIELDS; layout.rows_at++)
        for (layout.cols_at = layout.rows_at - (layout.rows_at > 0);
             layout.cols_at <= layout.rows_at + 1 && layout.cols_at < numbers; layout.cols_at++)
            try_layout(found, layout, samples, count);
}

/* The fewer numbers that go unexplained, the better. Then come the usual ways of statements. */
static size_t complexity(const struct reading *reading)
{
    const struct layout *layout = &reading->layout;
    /* A size line that is as wide as a row can always be read as one. */
    bool is_bare_oblong = layout->numbers == 0 && reading->maze->rows != reading->maze->cols;
    size_t first = MIN(layout->rows_at, layout->cols_at);
    size_t rank = (is_bare_oblong ? 2 : other_numbers(layout)) * MOST_FIELDS + first;
    rank = rank * 2 + (layout->rows_at > layout->cols_at);
    rank = rank * 2 + (layout->framing == FRAMING_UNTIL_END);
    return (rank * CELL_STYLES + layout->style) * MOST_LINES + layout->header_lines;
}

static int by_complexity(const void *left, const void *right)
{
    return ORDER(complexity(left), complexity(right));
}

struct readings find_readings(const struct sample *samples, size_t count, bool is_opening)
{
    struct readings found = {0};
    struct layout layout = {.is_opening = is_opening};
    size_t headers = MOST_HEADER_LINES + 1, footers = is_opening ? 1 : MOST_FOOTER_LINES + 1;
    for (layout.framing = 0; layout.framing <= FRAMING_COUNTED; layout.framing++)
        for (layout.style = 0; layout.style < CELL_STYLES; layout.style++)
            for (layout.header_lines = 0; layout.header_lines < headers; layout.header_lines++)
                for (layout.footer_lines = 0; layout.footer_lines < footers; layout.footer_lines++)
                    try_sizes(&found, layout, samples, count);
    SORT(found.reading, found.count, by_complexity);
    return found;
}

void readings_free(struct readings *readings)
{
    for (size_t i = 0; i < readings->count; i++)
        free(readings->reading[i].maze);
    free(readings->reading);
}
