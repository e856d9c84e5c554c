/* --reference, --checker and --validator. */
#ifndef CLI_REFEREE_FLAGS_H
#define CLI_REFEREE_FLAGS_H

#include "cli/options.h"
#include "run/subject.h"
#include "stress/pack/tests.h"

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

#endif
