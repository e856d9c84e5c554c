#include "cli/options.h"
#include "gen/gen.h"
#include "maze/problem/description.h"
#include "run/run.h"

#define ENTRY "%-11s %s"

static void list_solvers(void)
{
    for (const struct solver *const *at = built_in_solvers(); *at; at++)
        printf(ENTRY "%s%s\n", (*at)->name, (*at)->summary ? (*at)->summary : "",
               (*at)->flags & SOLVER_CANONICAL ? " (canonical)" : "",
               solver_is_supported(*at) ? "" : " (not supported on this machine)");
}

static void list_families(void)
{
    FOR_EACH (family, families, family_count)
        printf(ENTRY "\n", family->name, family->summary);
}

static void list_problems(void)
{
    AUTO_NAMES names = shipped_problems();
    FOR_EACH (name, names.name, names.count) {
        struct problem problem = shipped_problem(*name);
        printf(ENTRY "\n", problem.name, problem.summary);
        free(problem.description);
    }
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)problem;
    static const char *const lists[] = {"solvers", "families", "problems"};
    static void (*const print_list[])(void) = {list_solvers, list_families, list_problems};
    if (count == 0)
        die("list needs 'solvers', 'families' or 'problems'");
    print_list[choice_among("list", arguments[0], lists, COUNT_OF(lists),
                            "there are solvers, families and problems")]();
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
