/* Writes an answer as a line of JSON. */
#ifndef MAZE_WRITE_JSON_ANSWER_H
#define MAZE_WRITE_JSON_ANSWER_H

#include "maze/write/transcript_writer.h"

/* `path` is what the solver says of itself, or NULL. */
void write_json_answer(struct writer *writer, const struct maze *maze, struct route route,
                       bool with_route, const char *path);

#endif
