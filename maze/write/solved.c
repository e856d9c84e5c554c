#include "maze/write/solved.h"

#include <inttypes.h>
#include <stdio.h>

struct words cost_words(const struct maze *maze, uint64_t time)
{
    const uint64_t scale = time_scale(maze), million = 1000000;
    struct words words = {"-1"};
    if (time != UNREACHABLE && maze->query.rules.diagonal)
        snprintf(words.text, sizeof words.text, "%" PRIu64 ".%06" PRIu64, time / scale,
                 (time % scale * million + scale / 2) / scale);
    else if (time != UNREACHABLE)
        snprintf(words.text, sizeof words.text, "%" PRIu64, time);
    return words;
}

void writer_make_room(struct writer *writer)
{
    enum { FLUSH_AT = 1 << 16 };
    if (writer->drain && writer->text.length >= FLUSH_AT)
        writer_flush(writer);
}

void write_solved_time(struct writer *writer, const struct maze *maze, struct route route)
{
    uint32_t count = route.field ? maze_cells(maze) : 1,
             to_a_line = route.field ? maze->grid.cols : 1;
    buffer_puts(&writer->text, route.field && writer->answers > 0 ? "\n" : "");
    writer->answers++;
    for (uint32_t i = 0; i < count; i++) {
        buffer_puts(&writer->text,
                    cost_words(maze, route.field ? time_in_field(route, i) : route.time).text);
        buffer_puts(&writer->text, (i + 1) % to_a_line ? " " : "\n");
        writer_make_room(writer);
    }
}

void write_solved(struct writer *writer, const struct maze *maze, struct route route)
{
    if (!answer_form(maze).text)
        write_solved_time(writer, maze, route);
    else
        write_answer(writer, maze, route);
}
