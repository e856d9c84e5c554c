#include "maze/write/json_answer.h"

#include "core/json.h"

#include <stdlib.h>

enum { ANSWER_SCHEMA = 1, FLUSH_AT = 1 << 16 };

static void flush_if_large(struct writer *writer)
{
    if (writer->text.length >= FLUSH_AT)
        writer_flush(writer);
}

/* A route may have hundreds of millions of cells, too many to hold as JSON values. */
static void write_cells(struct writer *writer, const struct maze *maze, struct route route)
{
    struct place place = maze_place(maze, maze->start);
    buffer_printf(&writer->text, "[[%u,%u]", place.row, place.col);
    for (uint32_t i = 0; i < route.move_count; i++) {
        place = place_after(place, route.moves[i]);
        buffer_printf(&writer->text, ",[%u,%u]", place.row, place.col);
        flush_if_large(writer);
    }
    buffer_puts(&writer->text, "]");
}

void write_json_answer(struct writer *writer, const struct maze *maze, struct route route,
                       bool with_route, const char *path)
{
    bool is_found = route.time != UNREACHABLE;
    json_t *answer =
        make_json("{si sI so so}", "schema", ANSWER_SCHEMA, "maze", (json_int_t)++writer->answers,
                  "time", is_found ? json_integer(route.time) : json_null(), "path",
                  path ? text_json(path) : json_null());
    char *members = json_text(answer, JSON_COMPACT | JSON_EMBED);
    buffer_printf(&writer->text, "{%s%s", members,
                  !with_route ? ""
                  : is_found  ? ",\"route\":"
                              : ",\"route\":null");
    if (with_route && is_found)
        write_cells(writer, maze, route);
    buffer_puts(&writer->text, "}\n");
    flush_if_large(writer);
    free(members);
    json_decref(answer);
}
