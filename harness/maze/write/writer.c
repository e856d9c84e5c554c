#include "maze/write/writer.h"

void write_input_opening(struct buffer *out, const struct problem *problem, uint64_t count)
{
    if (problem->framing == FRAMING_COUNTED)
        buffer_printf(out, "%" PRIu64 "\n", count);
}

void write_input_closing(struct buffer *out, const struct problem *problem)
{
    for (uint32_t i = 0; i < problem->closing_fields; i++)
        buffer_puts(out, i + 1 == problem->closing_fields || problem->ends_line[i] ? "0\n" : "0 ");
}

static void write_fields(struct buffer *out, const struct maze *maze, uint32_t first,
                         uint32_t count)
{
    const struct problem *problem = maze->problem;
    struct place start = maze_place(maze, maze->query.start),
                 goal = maze_place(maze, maze->query.goal);
    const uint32_t from = problem->counted_from;
    int64_t value[MOST_FIELDS] = {maze->grid.rows,  maze->grid.cols,  maze->grid.rows,
                                  start.row + from, start.col + from, goal.row + from,
                                  goal.col + from};
    memcpy(value + HEADER_FIELDS, maze->grid.number, sizeof maze->grid.number);
    for (uint32_t i = first; i < first + count; i++)
        buffer_printf(out, "%" PRId64 "%c", value[problem->field[i]],
                      problem->ends_line[i] ? '\n' : ' ');
}

/* printf would take most of the time that making a pack does. */
static void write_values(struct buffer *out, const struct maze *maze)
{
    enum { WIDEST = sizeof "-2000000000" };
    for (uint32_t cell = 0, col = 0; cell < maze_cells(maze); cell++) {
        char text[WIDEST], *first = text + WIDEST;
        col = col + 1 == maze->grid.cols ? 0 : col + 1;
        *--first = col ? ' ' : '\n';
        int32_t value = maze_code(maze, cell);
        for (uint32_t left = (uint32_t)abs(value); first == text + WIDEST - 1 || left > 0;
             left /= 10)
            *--first = (char)('0' + left % 10);
        if (value < 0)
            *--first = '-';
        buffer_add(out, first, (size_t)(text + WIDEST - first));
    }
}

static void write_symbols(struct buffer *out, const struct maze *maze)
{
    const struct problem *problem = maze->problem;
    size_t cols = maze->grid.cols, stride = problem->is_spaced ? 2 : 1;
    size_t width = (cols - 1) * stride + 2;
    char *text = buffer_room(out, width * maze->grid.rows);
    bool are_all_usual = !problem->has_synonyms && problem->ends != ENDS_MARKED;
    for (uint32_t row = 0, first = 0; row < maze->grid.rows;
         row++, first += maze->grid.cols, text += width) {
        const uint8_t *cost = maze->grid.byte + first;
        for (uint32_t col = 0; col < cols; col++) {
            text[col * stride + stride - 1] = ' ';
            text[col * stride] = (char)(are_all_usual ? problem->symbol_of[cost[col]]
                                                      : maze_code(maze, first + col));
        }
        text[width - 1] = '\n';
    }
    out->length += width * maze->grid.rows;
}

void maze_write(struct buffer *out, const struct maze *maze, uint64_t index)
{
    const struct problem *problem = maze->problem;
    write_fields(out, maze, 0, problem->field_count);
    if (problem->field_count == 0 && index > 0)
        buffer_puts(out, "\n");
    if (problem->has_values)
        write_values(out, maze);
    else
        write_symbols(out, maze);
    write_fields(out, maze, problem->field_count, problem->footer_count);
}

void batch_write(struct buffer *out, const struct batch *batch)
{
    if (batch->count == 0)
        return;
    write_input_opening(out, batch->maze->problem, batch->count);
    for (size_t i = 0; i < batch->count; i++)
        maze_write(out, &batch->maze[i], i);
    write_input_closing(out, batch->maze->problem);
}

void add_maze_as_image(struct buffer *out, const struct maze *maze)
{
    AUTO_MAZE widened = maze_clone(maze);
    maze_convert(&widened, CELL_WIDE_COST);
    add_grey_png(out, widened.grid.cells, maze->grid.cols, maze->grid.rows);
}
