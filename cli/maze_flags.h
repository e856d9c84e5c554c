/* Choosing and reading the mazes that a command works on. */
#ifndef CLI_MAZE_FLAGS_H
#define CLI_MAZE_FLAGS_H

#include "cli/options.h"
#include "maze/read/reader.h"

/* --family and --generator. */
extern const struct flag family_flags[];
extern struct chosen_families {
    struct names names, generators;
} chosen_families;
bool has_chosen_families(void);

/* --from, --to and --map. */
extern const struct flag end_flags[];
/* The name of one that was given, or NULL. */
const char *given_end_flag(void);

/* These read FILE with the ends applied, and die on bad input. NULL means standard input. */
struct reader open_mazes(const struct problem *problem, const char *path);
bool next_maze(struct reader *reader, struct maze *maze);
struct batch load_mazes(const struct problem *problem, const char *path);

#endif
