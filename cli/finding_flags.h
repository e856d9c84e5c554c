/* What the commands that save findings share. */
#ifndef CLI_FINDING_FLAGS_H
#define CLI_FINDING_FLAGS_H

#include "cli/program_flags.h"
#include "stress/findings/triage.h"

/* --solver, --shrink-time and --no-sanitize. */
extern const struct flag subject_flags[];

/* Returns the programs and the named solvers; with neither, all solvers if `or_all_solvers`. */
struct subjects prepare_subjects(const struct problem *problem, char **paths, size_t count,
                                 bool or_all_solvers);
bool has_program(const struct subjects *subjects);

/* Dies if the subjects cannot be given the user's input, and notes one beyond the statement.
 * Returns the narrowest scope that holds it. */
enum scope vet_input(const char *path, const struct batch *batch, struct subjects *subjects);

/* For an input on which no fault was seen. Dies if that is only because the reference has no
 * answer.
 */
void require_answers_checked(const char *path, const struct problem *problem);

/* Returns where findings go, given --out or NULL. A folder that cannot be written to comes to light
 * here, before the search and not after it. */
const char *findings_folder(const char *chosen);

struct triage triage_for(const struct problem *problem, enum scope scope, const char *out);

#endif
