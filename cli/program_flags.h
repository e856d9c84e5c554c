/* Making subjects of the programs and solvers that a command is given. */
#ifndef CLI_PROGRAM_FLAGS_H
#define CLI_PROGRAM_FLAGS_H

#include "cli/options.h"
#include "run/program.h"

/* --cc, --cxx and --flags; and --cmd with the limits. */
extern const struct flag compiler_flags[], program_flags[];
extern struct names shell_commands;
extern struct program_options program_options;
/* If there are any, the exit status is 2 whatever the command finds. */
extern size_t unbuilt_programs;

/* Gives each language among these programs and solver files its own part of --flags. Only the first
 * call does anything. */
void divide_flags_for(char *const *paths, size_t count, const struct names *solvers);

/* Returns the programs among the arguments and in --cmd, built as program_options says. One that
 * does not build is left out and counted in unbuilt_programs. If none is left, it exits. */
struct subjects prepare_programs(const struct problem *problem, char **paths, size_t count);
/* Adds the named solvers and solver files, or with no names all the built-in ones. */
void add_solvers(struct subjects *subjects, const struct problem *problem,
                 const struct names *names);
/* Adds " --flag value" for the problem and each build or limit flag in force, so a printed command
 * repeats it. */
void add_program_flags(struct buffer *out, const struct problem *problem);

#endif
