/* The small pictures of mazes that bench.json and the report carry. */
#ifndef BENCH_RESULTS_THUMBNAIL_H
#define BENCH_RESULTS_THUMBNAIL_H

#include "core/buffer.h"
#include "maze/maze.h"

/* A PNG of the maze and its route, in base64. Free it. */
char *maze_thumbnail(const struct maze *maze);

void add_base64(struct buffer *out, const struct buffer *bytes);
bool is_base64(const char *text);
struct buffer from_base64(const char *text);

#endif
