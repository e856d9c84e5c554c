/* Finds the start and the goal where symbols mark them. */
#ifndef MAZE_READ_MARKS_H
#define MAZE_READ_MARKS_H

#include "core/lines.h"
#include "maze/maze.h"

/* The lines on which the marks were found, or 0. */
struct marks {
    uint64_t start_line, goal_line;
};

/* Leaves only their costs in the row that was just read from `line`. */
bool take_marks(struct marks *marks, struct maze *maze, uint32_t row, const struct lines *lines,
                struct line line, struct error *error);

/* After the last row. `size_line` is where the maze began. */
bool check_marks(const struct problem *problem, const struct marks *marks,
                 const struct lines *lines, uint64_t size_line, struct error *error);

#endif
