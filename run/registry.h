/* The built-in solvers. The build makes the list from the file names in solvers/. */
#ifndef RUN_REGISTRY_H
#define RUN_REGISTRY_H

#include "solvers/solver.h"

/* Ends with NULL. */
extern const struct solver *const all_solvers[];

struct solver_list {
    const struct solver **solver;
    size_t count;
};

bool solver_is_supported(const struct solver *solver);
/* Dies, naming the nearest solver, if there is none of this name or it cannot run here. */
const struct solver *solver_named(const char *name);
/* Returns the named solvers, or with no names all that can run here. Free `solver`. */
struct solver_list choose_solvers(char *const *names, size_t count);

#endif
