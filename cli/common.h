/* Flags and steps that several commands share. */
#ifndef CLI_COMMON_H
#define CLI_COMMON_H

#include "cli/options.h"
#include "maze/reader.h"
#include "run/subject.h"

/* --from and --to. */
extern const struct flag end_flags[];
/* Moves a maze's start and goal to them. `number` counts mazes from 1, for the message. */
void apply_ends(struct maze *maze, uint64_t number);

/* These read FILE with the ends applied, and die on bad input. NULL means standard input. */
struct reader open_mazes(const char *path);
bool next_maze(struct reader *reader, struct maze *maze);
struct batch load_mazes(const char *path);

/* --cmd, the compiler flags and the limits. */
extern const struct flag program_flags[];
extern struct program_options program_options;

/* Returns the programs among the arguments and in --cmd, built as program_options says. */
struct subjects prepare_programs(char **paths, size_t count);
/* Adds the named solvers, or with no names all of them. */
void add_solvers(struct subjects *subjects, const struct names *names);
/* Adds " --flag value" for each build or limit flag in force, so a printed command repeats it. */
void add_program_flags(struct buffer *out);

#endif
