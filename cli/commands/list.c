#include "cli/options.h"
#include "gen/gen.h"
#include "maze/problem/description.h"
#include "run/run.h"

static void add_entry(struct buffer *out, const char *name, const char *summary)
{
    add_text_cell(out, 11, "%s", name);
    buffer_puts(out, summary ? summary : "");
}

static void list_solvers(struct buffer *out)
{
    for (const struct solver *const *at = built_in_solvers(); *at; at++) {
        const struct solver *solver = *at;
        add_entry(out, solver->name, solver->summary);
        buffer_printf(out, "%s%s\n", solver->flags & SOLVER_CANONICAL ? " (canonical)" : "",
                      solver_is_supported(solver) ? "" : " (not supported on this machine)");
    }
}

static void list_families(struct buffer *out)
{
    for (size_t i = 0; i < family_count; i++) {
        add_entry(out, families[i].name, families[i].summary);
        end_text_row(out);
    }
}

static void list_problems(struct buffer *out)
{
    AUTO_NAMES names = shipped_problems();
    for (size_t i = 0; i < names.count; i++) {
        struct problem problem = shipped_problem(names.name[i]);
        add_entry(out, problem.name, problem.summary);
        end_text_row(out);
        free(problem.description);
    }
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)problem;
    struct buffer out = {0};
    static const char *const lists[] = {"solvers", "families", "problems"};
    if (count == 0)
        die("list needs 'solvers', 'families' or 'problems'");
    static void (*const add_list[])(struct buffer *) = {list_solvers, list_families, list_problems};
    add_list[choice_among("list", arguments[0], lists, COUNT_OF(lists),
                          "there are solvers, families and problems")](&out);
    print_buffer(&out);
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
