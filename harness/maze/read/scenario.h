/* Moving AI .scen files: each line is a query, a start and a goal on a map in another file. */
#ifndef MAZE_READ_SCENARIO_H
#define MAZE_READ_SCENARIO_H

#include "core/lines.h"
#include "maze/maze.h"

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
    struct error failure;
};

/* Is shown the lines above a file's first maze. Returns whether this one is a query, sound or not.
 */
bool scenario_begins_at(struct scenario *scenario, const struct lines *lines, struct line line);

/* Whether a line among the queries is blank, a comment or a version. */
bool scenario_skips(struct line line);

bool read_query(struct scenario *scenario, const struct lines *lines, struct line line,
                map_loader *load, struct maze *maze, struct error *error);

void scenario_free(struct scenario *scenario);

#endif
