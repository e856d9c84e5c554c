#include "maze/write/writer.h"

#include <inttypes.h>

void write_input_opening(struct buffer *out, const struct problem *problem, uint64_t count)
{
    if (problem->framing == FRAMING_COUNTED)
        buffer_printf(out, "%" PRIu64 "\n", count);
}

/* A zero for each number of the size. */
void write_input_closing(struct buffer *out, const struct problem *problem)
{
    for (uint32_t i = 0; problem->framing == FRAMING_UNTIL_ZERO && i < problem->field_count; i++) {
        bool is_last = i + 1 == problem->field_count || problem->field[i + 1] > HEADER_SIDE;
        buffer_puts(out, is_last || problem->ends_line[i] ? "0\n" : "0 ");
        if (is_last)
            break;
    }
}

static void write_header(struct buffer *out, const struct maze *maze)
{
    const struct problem *problem = maze->problem;
    struct place start = maze_place(maze, maze->start), goal = maze_place(maze, maze->goal);
    const uint32_t value[HEADER_FIELDS] = {maze->rows, maze->cols, maze->rows, start.row,
                                           start.col,  goal.row,   goal.col};
    for (uint32_t i = 0; i < problem->field_count; i++)
        buffer_printf(out, "%u%c",
                      value[problem->field[i]] +
                          (problem->field[i] > HEADER_SIDE ? problem->counted_from : 0),
                      problem->ends_line[i] ? '\n' : ' ');
}

void maze_write(struct buffer *out, const struct maze *maze, uint64_t index)
{
    const struct problem *problem = maze->problem;
    write_header(out, maze);
    if (problem->field_count == 0 && index > 0)
        buffer_puts(out, "\n");
    size_t cols = maze->cols, stride = problem->is_spaced ? 2 : 1;
    size_t width = (cols - 1) * stride + 2;
    char *text = buffer_room(out, width * maze->rows);
    bool is_plain = !maze->symbol && problem->ends != ENDS_MARKED;
    for (uint32_t row = 0, first = 0; row < maze->rows; row++, first += maze->cols, text += width) {
        const uint8_t *cost = maze->cost + first;
        for (uint32_t col = 0; col < cols; col++) {
            text[col * stride + stride - 1] = ' ';
            text[col * stride] =
                (char)(is_plain ? problem->symbol_of[cost[col]] : maze_symbol(maze, first + col));
        }
        text[width - 1] = '\n';
    }
    out->length += width * maze->rows;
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
