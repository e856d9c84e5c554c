#include "maze/write/writer.h"

struct words cost_words(const struct maze *maze, uint64_t time)
{
    const uint64_t scale = time_scale(maze), million = 1000000;
    if (time == UNREACHABLE || !maze->query.rules.diagonal)
        return words_of("%" PRId64, (int64_t)time);
    return words_of("%" PRIu64 ".%06" PRIu64, time / scale,
                    (time % scale * million + scale / 2) / scale);
}

/* Lets the writer drain, if its text has grown large. */
static void writer_make_room(struct writer *writer)
{
    enum { FLUSH_AT = 1 << 16 };
    if (writer->drain && writer->text.length >= FLUSH_AT)
        writer_flush(writer);
}

void write_solved_time(struct writer *writer, const struct maze *maze, struct route route)
{
    uint32_t count = route.field ? maze_cells(maze) : 1;
    buffer_puts(&writer->text, writer->answers++ > 0 && route.field ? "\n" : "");
    for (uint32_t i = 0; i < count; i++) {
        uint64_t time = route.field ? time_in_field(route, i) : route.time;
        buffer_puts(&writer->text, cost_words(maze, time).text);
        buffer_puts(&writer->text, route.field && (i + 1) % maze->grid.cols ? " " : "\n");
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

enum { ANSWER_SCHEMA = 1 };

/* A route may have hundreds of millions of cells, too many to hold as JSON values. */
static void write_cells(struct writer *writer, const struct maze *maze, struct route route)
{
    struct place place = maze_place(maze, maze->query.starts[route.which_start]);
    buffer_printf(&writer->text, ",\"route\":[[%u,%u]", place.row, place.col);
    for (uint32_t i = 0; i < route.move_count; i++) {
        place = place_after(place, route.moves[i]);
        buffer_printf(&writer->text, ",[%u,%u]", place.row, place.col);
        writer_make_room(writer);
    }
    buffer_puts(&writer->text, "]");
}

static void write_json_time(struct writer *writer, const struct maze *maze, uint64_t time)
{
    buffer_puts(&writer->text, time == UNREACHABLE ? "null" : cost_words(maze, time).text);
}

static void write_field(struct writer *writer, const struct maze *maze, struct route route)
{
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        buffer_puts(&writer->text, cell == 0 ? "[[" : cell % maze->grid.cols ? "," : "],[");
        write_json_time(writer, maze, time_in_field(route, cell));
        writer_make_room(writer);
    }
    buffer_puts(&writer->text, "]]");
}

void write_json_answer(struct writer *writer, const struct maze *maze, struct route route,
                       bool with_route, const char *path)
{
    json_auto_t *name = path ? text_json(path) : json_null();
    AUTO char *quoted = json_text(name, JSON_ENCODE_ANY);
    buffer_printf(&writer->text, "{\"schema\":%d,\"maze\":%" PRIu64 ",\"%s\":", ANSWER_SCHEMA,
                  ++writer->answers, route.field ? "field" : "time");
    if (route.field)
        write_field(writer, maze, route);
    else
        write_json_time(writer, maze, route.time);
    buffer_printf(&writer->text, ",\"path\":%s", quoted);
    if (with_route && !route.field && route.time == UNREACHABLE)
        buffer_puts(&writer->text, ",\"route\":null");
    else if (with_route && !route.field)
        write_cells(writer, maze, route);
    buffer_puts(&writer->text, "}\n");
    writer_make_room(writer);
}
