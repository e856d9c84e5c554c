/* Writes answers in the problem's output format. */
#ifndef MAZE_WRITE_TRANSCRIPT_WRITER_H
#define MAZE_WRITE_TRANSCRIPT_WRITER_H

#include "maze/maze.h"

/* Called whenever `text` has grown large, so that a long transcript needs little memory. It must
 * empty the buffer. */
typedef void drain_fn(struct buffer *text, void *context);

struct writer {
    struct buffer text;
    drain_fn *drain; /* NULL keeps everything in `text` */
    void *context;
    uint64_t answers; /* written so far */
};

/* A transcript stops early, with FINISH, at a move that leaves the maze: a wrong route can still be
 * shown. */
void write_answer(struct writer *writer, const struct maze *maze, struct route route);

void writer_flush(struct writer *writer);

#endif
