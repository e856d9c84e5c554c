/* The built-in solvers. The build makes the list from the file names in solvers/. */
#ifndef RUN_REGISTRY_H
#define RUN_REGISTRY_H

#include "run/subject.h"

/* Made by the build. The first ends with NULL, and the second names the file of each. */
extern const struct solver *const all_solvers[];
extern const char *const all_solvers_files[];

/* Returns all_solvers. Dies if two have one name. */
const struct solver *const *built_in_solvers(void);

bool solver_is_supported(const struct solver *solver);
/* Dies unless the problem is a shortest path, as a solver needs. */
void require_oracle(const struct problem *problem);
/* Dies unless the solver can run on this machine and takes the problem. */
void require_usable(const struct solver *solver, const char *name, const struct problem *problem);
/* NULL if there is none of this name. */
const struct solver *find_built_in(const char *name);
/* Dies, naming the nearest solver, if there is none of this name or it cannot run here. */
const struct solver *solver_named(const char *name, const struct problem *problem);

struct subject built_in_subject(const struct solver *solver);

/* Dies unless the solver meets these demands; see maze/maze.h. */
void require_able(const struct subject *solver, unsigned demands);
/* Leaves out, with a note, the solvers that do not. Dies if that would leave none. */
void keep_able(struct subjects *subjects, unsigned demands);

#endif
