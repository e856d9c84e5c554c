/* Reading mazes. */
#ifndef MAZE_READ_READER_H
#define MAZE_READ_READER_H

#include "core/core.h"
#include "maze/maze.h"

/* The file of the map of every query in a scenario. NULL leaves each to be found beside it. */
extern const char *scenario_map_path;

struct named_map {
    char *name;
    struct maze maze, waters;
};

/* Reads the one maze or map of a file, for the problem that `map->maze` has. */
typedef bool map_loader(const char *path, struct named_map *map, struct error *error);

struct scenario {
    bool has_version, has_begun;
    map_loader *load;      /* NULL in the reader of a scenario's map, which may not be a scenario */
    struct named_map *map; /* each is read once, and its queries share it */
    size_t map_count;
    bool has_fractions; /* among the lengths so far */
    struct batch ahead; /* queries that were read in looking for one */
    size_t taken;       /* of those */
    bool has_failed;    /* on the line after them, which is reported once they are taken */
};

struct position {
    uint64_t line; /* 0 for nowhere */
    size_t column;
};

/* A size that a title mentions, and how many of the titles below it would fit as its rows. */
struct mentioned_size {
    uint64_t line; /* 0 if there is none */
    uint64_t rows, cols, rows_seen;
};

/* The titles met on the way to a size line. */
struct titles {
    struct position first, bad_size;
    struct mentioned_size mentioned;
};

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
    uint64_t field[MOST_FIELDS];     /* the numbers of its header and footer, by header_field */
    struct position field_at[MOST_FIELDS];
    struct titles titles;
    struct scenario scenario;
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
