/* Outside programs that do a job for mazebench. */
#ifndef RUN_TOOLS_TOOLS_H
#define RUN_TOOLS_TOOLS_H

#include "core/core.h"
#include "maze/maze.h"

/* generator.c: A user's generator: a shell command that prints mazes. */

/* The command with {size}, {rows}, {cols} and {seed} filled in. {size} is N, or RxC unless square.
 * Free it. */
char *generator_call(const char *command, uint32_t rows, uint32_t cols, uint64_t seed);

/* Runs such a call in the user's folder, and adds what it prints until the batch holds `most`
 * mazes. Dies if it fails or prints none, unless the run is interrupted. */
void generator_add_mazes(struct batch *batch, const struct problem *problem, const char *call,
                         size_t most);

/* gnuplot.c: Draws one picture with gnuplot. */

/* gnuplot runs inside `folder` and draws to standard output, so no user's path ever reaches it. */
struct plot {
    const char *folder;
    const char *settings;      /* gnuplot statements, run first */
    const char *data, *script; /* files in the folder, loaded in this order */
};

/* Adds the picture to `image`. On failure the error holds the cause. */
bool gnuplot_draw(const struct plot *plot, struct buffer *image, struct error *error);

/* NAME.png and NAME.svg are drawn by the embedded script NAME.gp. Without data, or on failure, an
 * earlier run's are removed. */
void claim_chart(const struct out_folder *out, const char *name);
bool save_chart(struct out_folder *out, const char *name, const struct buffer *data,
                struct error *error);

#endif
