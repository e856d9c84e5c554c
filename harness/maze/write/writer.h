/* Writing mazes and their answers. */
#ifndef MAZE_WRITE_WRITER_H
#define MAZE_WRITE_WRITER_H

#include "core/core.h"
#include "maze/write/transcript_writer.h"

/* writer.c: Writes mazes as the problem's input. */

/* What stands before and after `count` mazes. Where an input holds only one, several are written
 * one after another. */
void write_input_opening(struct buffer *out, const struct problem *problem, uint64_t count);
void write_input_closing(struct buffer *out, const struct problem *problem);
/* `index` counts the input's mazes from 0. */
void maze_write(struct buffer *out, const struct maze *maze, uint64_t index);

/* A whole input. */
void batch_write(struct buffer *out, const struct batch *batch);

/* A grey PNG, as maze/read/image.c reads it. No cost may be zero. */
void add_maze_as_image(struct buffer *out, const struct maze *maze);

/* solved.c: Writes what a solver has found, on terrain too. */

/* A time as a cost: with diagonals, a decimal in which a straight move into a cell of 1 takes 1. */
struct words cost_words(const struct maze *maze, uint64_t time);

/* The cost on a line, or -1. A field is a line for each row, and a blank line comes between two. */
void write_solved_time(struct writer *writer, const struct maze *maze, struct route route);
/* The problem's answer; or for terrain, which that cannot express, the same as above. */
void write_solved(struct writer *writer, const struct maze *maze, struct route route);

/* A line of JSON. `path` is what the solver says of itself, or NULL. */
void write_json_answer(struct writer *writer, const struct maze *maze, struct route route,
                       bool with_route, const char *path);

#endif
