#include "run/registry.h"

#include "core/text.h"

#include <string.h>

bool solver_is_supported(const struct solver *solver)
{
    return !solver->supported || solver->supported();
}

const struct solver *solver_named(const char *name)
{
    for (const struct solver *const *solver = all_solvers; *solver; solver++) {
        if (strcmp((*solver)->name, name) != 0)
            continue;
        if (!solver_is_supported(*solver))
            die("the solver '%s' does not support this machine", name);
        return *solver;
    }
    const char **names = NULL;
    size_t count = 0;
    for (const struct solver *const *solver = all_solvers; *solver; solver++)
        APPEND(names, count, (*solver)->name);
    die_unknown("solver", name, names, count, "see 'mazebench list solvers'");
}

struct solver_list choose_solvers(char *const *names, size_t count)
{
    struct solver_list list = {0};
    for (size_t i = 0; i < count; i++)
        APPEND(list.solver, list.count, solver_named(names[i]));
    for (const struct solver *const *solver = all_solvers; count == 0 && *solver; solver++)
        if (solver_is_supported(*solver))
            APPEND(list.solver, list.count, *solver);
    return list;
}
