#include "cli/options.h"
#include "core/text.h"
#include "gen/gen.h"
#include "maze/problem/catalogue.h"
#include "run/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void list_solvers(void)
{
    for (const struct solver *const *at = built_in_solvers(); *at; at++) {
        const struct solver *solver = *at;
        printf("%-11s %s%s%s\n", solver->name, solver->summary ? solver->summary : "",
               solver->flags & SOLVER_CANONICAL ? " (canonical)" : "",
               solver_is_supported(solver) ? "" : " (not supported on this machine)");
    }
}

static void list_families(void)
{
    for (size_t i = 0; i < family_count; i++)
        printf("%-11s %s\n", families[i].name, families[i].summary);
}

static void list_problems(void)
{
    struct names names = shipped_problems();
    for (size_t i = 0; i < names.count; i++) {
        struct problem problem = shipped_problem(names.name[i]);
        printf("%-11s %s\n", problem.name, problem.summary);
        free(problem.description);
    }
    names_free(&names);
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)problem;
    static const char *const lists[] = {"solvers", "families", "problems"};
    if (count == 0)
        die("list needs 'solvers', 'families' or 'problems'");
    if (strcmp(arguments[0], lists[0]) == 0)
        list_solvers();
    else if (strcmp(arguments[0], lists[1]) == 0)
        list_families();
    else if (strcmp(arguments[0], lists[2]) == 0)
        list_problems();
    else
        die_unknown("list", arguments[0], lists, COUNT_OF(lists),
                    "there are solvers, families and problems");
    return 0;
}

const struct command command_list = {
    .name = "list",
    .arguments = "solvers|families|problems",
    .summary = "List the built-in solvers, the maze families or the problems",
    .details = "Each line has a name, then a summary.",
    .example = "mazebench list families",
    .most_arguments = 1,
    .run = run,
};
