/* The one reader of maze files, in any problem's input format, and of Moving AI maps and
 * scenarios. It streams a maze at a time, and grows a maze only as its rows arrive. */
#ifndef MAZE_READ_READER_H
#define MAZE_READ_READER_H

#include "core/lines.h"
#include "maze/read/scenario.h"

/* The lines on which the marks were found, or 0. */
struct marks {
    uint64_t start_line, goal_line;
};

struct reader {
    const struct problem *problem;
    struct lines lines;
    bool owns_fd;
    uint64_t mazes;                  /* read so far */
    uint64_t promised, promise_line; /* the count on the first line; line 0 if there is none */
    uint64_t end_line;               /* of a closing "0 0" or Ctrl-Z; 0 before one */
    uint64_t size_line;              /* of the latest maze */
    uint32_t last_rows, last_cols;   /* 0 after a map */
    char fence;                      /* the ` or ~ of the latest code block, or 0 */
    char size_letter;                /* the x or X in its size, or 0 */
    bool rows_are_spaced;            /* one of its rows had separators */
    bool seems_foreign;              /* it failed as another problem's input would */
    struct marks marks;              /* of the latest maze */
    struct maze waters;              /* of the latest maze, if that is a map with any */
    struct scenario scenario;
    bool is_map_of_scenario; /* so it may not be one itself */
    bool holds_images;
};

/* Is added to an error that another problem's input would cause. NULL for nothing. */
extern const char *foreign_input_advice;

struct reader reader_on(const struct problem *problem, int fd, const char *name);
/* NULL and "-" mean standard input. */
bool reader_open(struct reader *reader, const struct problem *problem, const char *path,
                 struct error *error);
void reader_close(struct reader *reader);

/* Reuses the maze's memory. */
enum read_status reader_next(struct reader *reader, struct maze *maze, struct error *error);

/* Reads every maze of a file, by reader_next or a function like it. On failure the batch is left
 * empty. */
typedef enum read_status maze_source(struct reader *reader, struct maze *maze, struct error *error);
bool read_batch(maze_source *next, const struct problem *problem, const char *path,
                struct batch *batch, struct error *error);

#endif
