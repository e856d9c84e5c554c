/* The flags that several commands share. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "bench/measure/measure.h"
#include "cli/options.h"
#include "maze/read/reader.h"
#include "run/run.h"
#include "stress/findings/findings.h"
#include "stress/pack/tests.h"

/* problem_flags.c: Choosing the problem. */

/* --cost-only and --problem, and the latter alone. */
extern const struct flag answer_flags[];
#define PROBLEM_FLAGS (answer_flags + 1)

bool has_chosen_problem(void);
/* Free its `description`. */
struct problem problem_from_flags(bool takes_moves);

/* terrain_flags.c: The flags that set the rules of terrain. */

/* --field, --moves, --diagonal and --cut-corners; and the last three alone. */
extern const struct flag terrain_flags[];
#define MOVE_FLAGS (terrain_flags + 1)

/* Dies if the flags contradict each other or the problem. If the command takes --moves and it is
 * not given, a scenario with fractional lengths gets eight neighbours. */
void set_rules_from_flags(struct problem *problem, bool takes_moves);
/* These die if the problem's mazes cannot be the terrain that `flag` asks for, or have the cost. */
void require_terrain_problem(const struct problem *problem, const char *flag);
void require_max_cost(const struct problem *problem, uint64_t max_cost);
/* Dies if the rules or the cost are those of terrain, which a program cannot be told. */
void refuse_terrain_for_programs(const struct problem *problem, uint64_t max_cost);

/* maze_flags.c: Choosing and reading the mazes that a command works on. */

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

/* program_flags.c: Making subjects of the programs and solvers that a command is given. */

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
/* Adds the problem and each build or limit flag in force, so that a printed command repeats it. */
void add_program_flags(struct buffer *out, const struct problem *problem);

/* referee_flags.c: --reference, --checker and --validator. */

extern const struct flag referee_flags[];

/* --max-size and --jobs, for pack and grade. */
extern const struct flag test_flags[];
size_t chosen_jobs(void);
struct tests chosen_tests(const struct problem *problem);

/* Builds the programs that the flags or else the description name, and puts them in the problem's
 * referee. Dies if one does not build. */
void build_referee(const struct problem *problem, const struct toolchain *toolchain);
/* The same, and tries them out. Dies too if nothing can then give the problem's answers. */
void seat_referee(const struct problem *problem, const struct toolchain *toolchain);
void refuse_draft(const struct problem *problem);
/* Dies if one of the flags was given, for a run with no program to judge. */
void refuse_referee_flags(void);

/* Says so if a program was run on mazes that the reference was too slow for. */
void note_unchecked_mazes(const struct problem *problem);

/* plan_flags.c: The flags that choose the mazes of bench and versus. */

/* Sizes, files, the seed and the shares. The commands take family_flags and end_flags too. */
extern const struct flag plan_flags[];

/* What the user has asked for. Ask before add_tasks fills in the defaults. */
bool has_chosen_mazes(void);
bool has_chosen_sizes(void);
size_t chosen_cost_count(void);

/* Adds the tasks that the flags ask for. The defaults are lists as a user would give them; no
 * families means all. Set `whole_process` first. */
void add_tasks(struct plan *plan, const char *default_families, const char *default_sizes);

/* Adds the flags that were given, so that a printed command repeats them. */
void add_plan_flags(struct buffer *out);
/* The legal size that is nearest to a square of this side, as --sizes takes it. */
struct words legal_size_words(const struct problem *problem, uint32_t side);

/* finding_flags.c: What the commands that save findings share. */

/* --solver, --shrink-time and --no-sanitize. */
extern const struct flag subject_flags[];

/* Returns the programs and the named solvers; with neither, all solvers if `or_all_solvers`. */
struct subjects prepare_subjects(const struct problem *problem, char **paths, size_t count,
                                 bool or_all_solvers);
bool has_program(const struct subjects *subjects);

/* Dies if the subjects cannot be given the user's input, and notes one beyond the statement.
 * Returns the narrowest scope that holds it. */
enum scope vet_input(const char *path, const struct batch *batch, struct subjects *subjects);

/* For an input that showed no fault. Dies if that is only because the reference has no answer. */
void require_answers_checked(const char *path, const struct problem *problem);

/* Returns where findings go, given --out or NULL. A folder that cannot be written to comes to light
 * here, before the search and not after it. */
const char *findings_folder(const char *chosen);

struct triage triage_for(const struct problem *problem, enum scope scope, const char *out);

#endif
