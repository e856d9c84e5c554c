/* Reading mazes. */
#ifndef MAZE_READ_READER_H
#define MAZE_READ_READER_H

#include "core/core.h"
#include "maze/maze.h"

/* scenario.c: Moving AI .scen files: each line is a query, a start and a goal on a map in another
 * file. */

/* The file of every query's map. NULL leaves each to be found beside the scenario. */
extern const char *scenario_map_path;

struct named_map {
    char *name;
    struct maze maze, waters;
};

/* Reads the one maze or map of a file, for the problem that `map->maze` has. */
typedef bool map_loader(const char *path, struct named_map *map, struct error *error);

/* A zeroed struct is ready for use. */
struct scenario {
    bool has_version, has_begun;
    struct named_map *map; /* each is read once, and its queries share it */
    size_t map_count;
    bool has_fractions; /* among the lengths so far */
    struct batch ahead; /* queries that were read in looking for one */
    size_t taken;       /* of those */
    bool has_failed;    /* on the line after them, which is reported once they are taken */
};

/* Is shown the lines above a file's first maze. Returns whether this one is a query, sound or not.
 */
bool scenario_begins_at(struct scenario *scenario, struct lines *lines, struct line line);

/* Whether a line among the queries is blank, a comment or a version. */
bool scenario_skips(struct line line);

bool read_query(struct scenario *scenario, struct lines *lines, struct line line, map_loader *load,
                struct maze *maze);

void scenario_free(struct scenario *scenario);

/* reader.c: The one reader of maze files, in any problem's input format, and of Moving AI maps and
 * scenarios. It streams a maze at a time, and grows a maze only as its rows arrive. */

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
    uint64_t start_line, goal_line;  /* of its marks, or 0 */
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

/* image.c: PNG images as mazes. A pixel's grey is its cost. Black and fully transparent pixels are
 * walls. */

/* As reader_next, but the file may also be a PNG, or several joined end to end. */
enum read_status next_maze_or_image(struct reader *reader, struct maze *maze, struct error *error);

#endif
