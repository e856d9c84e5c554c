#include "maze/draw/draw.h"
#include "maze/write/writer.h"

static uint32_t window_start(uint32_t centre, uint32_t length, uint32_t side)
{
    return (int32_t)centre > (int32_t)(length / 2) ? MIN(centre - length / 2, side - length) : 0;
}

struct window window_round(const struct maze *maze, struct place centre, uint32_t rows,
                           uint32_t cols)
{
    rows = MIN(rows, maze->grid.rows);
    cols = MIN(cols, maze->grid.cols);
    struct place corner = {window_start(centre.row, rows, maze->grid.rows),
                           window_start(centre.col, cols, maze->grid.cols)};
    return (struct window){corner, rows, cols};
}

/* `signs` has the second character of each cell in the window. */
static void mark_trail(char *signs, const struct maze *maze, struct window window,
                       const struct panel *panel)
{
    const struct trail *trail = panel->trail;
    size_t mark = panel->mark;
    if (mark < trail->count && mark > 0 && !maze_holds(maze, trail->place[mark]))
        mark--;
    for (size_t i = 0; i < trail->count; i++) {
        uint32_t row = trail->place[i].row - window.corner.row;
        uint32_t col = trail->place[i].col - window.corner.col;
        if (row >= window.rows || col >= window.cols || signs[row * window.cols + col] == '!')
            continue;
        char *sign = &signs[row * window.cols + col];
        *sign = i == mark ? '!' : '*';
        if (i != mark && i + 1 < trail->count)
            *sign = "^<v>\\/\\/?"[move_between(trail->place[i], trail->place[i + 1])];
    }
}

uint32_t highest_cost(const struct maze *maze)
{
    uint32_t highest = 0;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        highest = MAX(highest, cell_time(maze, cell));
    return highest;
}

uint64_t latest_time(const struct maze *maze, const uint64_t *time)
{
    uint64_t latest = 0;
    FOR_EACH (own, time, maze_cells(maze))
        latest = *own == UNREACHABLE ? latest : MAX(latest, *own);
    return latest;
}

uint32_t cell_width(const struct maze *maze)
{
    uint32_t highest = maze->grid.type == CELL_SYMBOL ? 0 : highest_cost(maze);
    return 1 + (uint32_t)snprintf(NULL, 0, "%u", highest);
}

static void draw_cell(struct buffer *out, const struct maze *maze, uint32_t cell, int width,
                      char sign, bool colour)
{
    bool blocks = is_wall(maze, cell), is_symbol = maze->grid.type == CELL_SYMBOL;
    bool is_costly = cell_time(maze, cell) > entry_time(maze->problem->open_cost[0]);
    const char *ground = blocks ? "90;100" : is_costly ? "33" : "2";
    int code = blocks && !is_symbol ? maze->problem->symbol_of[COST_WALL] : maze_code(maze, cell);
    if (colour)
        buffer_printf(out, "\033[%sm", sign == '!' ? "1;97;41" : sign != ' ' ? "1;97;44" : ground);
    buffer_printf(out, is_symbol || blocks ? "%*c%c" : "%*d%c", width - 1, code, sign);
    buffer_puts(out, colour ? "\033[0m" : "");
}

enum { LABEL = 7 };

static size_t panel_width(size_t drawing, const struct panel *panel)
{
    return MAX(drawing, panel->title ? strlen(panel->title) : 0) + 2;
}

static void draw_headings(struct buffer *out, struct window window, int width,
                          const struct panel *panels, size_t count)
{
    size_t drawing = (size_t)width * window.cols;
    buffer_repeat(out, ' ', LABEL);
    if (panels->title) {
        FOR_EACH (panel, panels, count)
            add_padded(out, panel->title, panel_width(drawing, panel));
        end_text_row(out);
        buffer_repeat(out, ' ', LABEL);
    }
    for (size_t p = 0; p < count; p++) {
        for (uint32_t col = 0; col < window.cols; col++)
            buffer_printf(out, "%*u ", width - 1, (window.corner.col + col) % 10);
        buffer_repeat(out, ' ', panel_width(drawing, &panels[p]) - drawing);
    }
    end_text_row(out);
}

void draw_panels(struct buffer *out, const struct maze *maze, struct window window,
                 const struct panel *panels, size_t count, bool colour)
{
    int width = (int)cell_width(maze);
    size_t drawing = (size_t)width * window.cols, cells = (size_t)window.rows * window.cols;
    AUTO char *signs = memset(xmalloc(count * cells), ' ', count * cells);
    for (size_t p = 0; p < count; p++)
        mark_trail(signs + p * cells, maze, window, &panels[p]);
    draw_headings(out, window, width, panels, count);
    for (uint32_t row = 0; row < window.rows; row++) {
        struct place first = {window.corner.row + row, window.corner.col};
        buffer_printf(out, "%*u  ", LABEL - 2, first.row);
        for (size_t p = 0; p < count; p++) {
            const char *sign = signs + p * cells + row * window.cols;
            for (uint32_t col = 0; col < window.cols; col++)
                draw_cell(out, maze, maze_cell(maze, first) + col, width, sign[col], colour);
            buffer_repeat(out, ' ', panel_width(drawing, &panels[p]) - drawing);
        }
        end_text_row(out);
    }
}

/* With `time`, its cells' times and not their values. */
static struct words number_at(const struct maze *maze, const uint64_t *time, struct place at)
{
    uint32_t cell = maze_cell(maze, at);
    if (!time)
        return words_of("%d", maze_code(maze, cell));
    if (time[cell] == UNREACHABLE)
        return words_of(is_wall(maze, cell) ? "X" : "-");
    return words_of("%.*f", maze->query.rules.diagonal != 0, (double)time[cell] / time_scale(maze));
}

static void draw_numbers(struct buffer *out, const struct maze *maze, const uint64_t *time,
                         struct window window, int width)
{
    struct place at, end = {window.corner.row + window.rows, window.corner.col + window.cols};
    buffer_repeat(out, ' ', LABEL - 1);
    for (at.col = window.corner.col; at.col < end.col; at.col++)
        buffer_printf(out, " %*u", width, at.col);
    for (at.row = window.corner.row; at.row < end.row; at.row++) {
        buffer_printf(out, "\n%*u ", LABEL - 2, at.row);
        for (at.col = window.corner.col; at.col < end.col; at.col++)
            buffer_printf(out, " %*s", width, number_at(maze, time, at).text);
    }
    buffer_puts(out, "\n");
}

void draw_grid(struct buffer *out, const struct maze *maze, struct window window, bool colour)
{
    struct panel bare = {NULL, &(struct trail){0}, NO_STEP};
    if (!maze->problem->has_values) {
        draw_panels(out, maze, window, &bare, 1, colour);
        return;
    }
    struct place at, end = {window.corner.row + window.rows, window.corner.col + window.cols};
    int width = snprintf(NULL, 0, "%u", end.col - 1);
    for (at.row = window.corner.row; at.row < end.row; at.row++)
        for (at.col = window.corner.col; at.col < end.col; at.col++)
            width = MAX(width, (int)strlen(number_at(maze, NULL, at).text));
    draw_numbers(out, maze, NULL, window, width);
}

bool draw_times(struct buffer *out, const struct maze *maze, const uint64_t *time, uint32_t width)
{
    double widest = fmax((double)latest_time(maze, time) / time_scale(maze), maze->grid.cols);
    int each = snprintf(NULL, 0, "%.*f", maze->query.rules.diagonal != 0, widest);
    bool fits = LABEL + (uint64_t)(each + 1) * maze->grid.cols <= width;
    if (fits)
        draw_numbers(out, maze, time, (struct window){{0, 0}, maze->grid.rows, maze->grid.cols},
                     each);
    return fits;
}

static void draw_tenth(struct buffer *out, uint64_t time, uint64_t latest, bool on_route,
                       bool colour)
{
    static const int ramp[10] = {54, 55, 61, 31, 37, 36, 42, 113, 185, 226};
    int tenth = time == UNREACHABLE ? 0 : (int)(10 * time / (latest + 1));
    if (colour && time != UNREACHABLE)
        buffer_printf(out, "\033[%s;48;5;%dm%c\033[0m", on_route ? "1;97" : "30", ramp[tenth],
                      on_route ? '#' : ' ');
    else
        buffer_printf(out, "%c", time == UNREACHABLE ? ' ' : on_route ? '#' : '0' + tenth);
}

/* A character is about twice as high as it is wide, and shows the earliest time under it. */
void draw_time_map(struct buffer *out, const struct maze *maze, const uint64_t *time,
                   const struct trail *trail, uint32_t width, bool colour)
{
    uint32_t across = (MAX(maze->grid.rows, maze->grid.cols) - 1) / width + 1;
    uint32_t down = 2 * across, cols = (maze->grid.cols - 1) / across + 1;
    size_t size = (size_t)((maze->grid.rows - 1) / down + 1) * cols, routed = 0;
    AUTO uint64_t *earliest =
        memset(xcalloc(size, sizeof *earliest), 0xFF, size * sizeof *earliest);
    AUTO bool *on_route = xcalloc(size, sizeof *on_route);
    uint64_t latest = latest_time(maze, time);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        struct place at = maze_place(maze, cell);
        uint64_t *slot = &earliest[at.row / down * cols + at.col / across];
        *slot = MIN(*slot, time[cell]);
    }
    for (size_t i = 0; i < trail->count && maze_holds(maze, trail->place[i]); i++) {
        bool *slot = &on_route[trail->place[i].row / down * cols + trail->place[i].col / across];
        routed += !*slot;
        *slot = true;
    }
    bool shows_route = routed > 0 && (routed < size / 2 || size < 4 * (size_t)width);
    for (size_t i = 0; i < size; i++) {
        draw_tenth(out, earliest[i], latest, shows_route && on_route[i], colour);
        if ((i + 1) % cols == 0)
            end_text_row(out);
    }
    struct words last = maze->query.rules.diagonal ? cost_words(maze, latest) : count_words(latest);
    buffer_printf(out, "Arrival times, from %s (%s%s)%s. A character is %ux%u cells.\n",
                  colour ? "dark to light" : "0 to 9", last.text, answer_form(maze).unit,
                  shows_route ? "; # is the route" : "", down, across);
}
