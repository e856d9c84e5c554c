#include "run/run.h"

const struct solver *const *built_in_solvers(void)
{
    for (size_t i = 0; all_solvers[i]; i++) {
        if (!all_solvers[i]->name || !all_solvers[i]->solve)
            die("the solver in %s lacks its .name or its .solve", all_solvers_files[i]);
        for (size_t earlier = 0; earlier < i; earlier++)
            if (strcmp(all_solvers[earlier]->name, all_solvers[i]->name) == 0)
                die("%s and %s both call their solver '%s': change the .name in one, and run make",
                    all_solvers_files[earlier], all_solvers_files[i], all_solvers[i]->name);
    }
    return all_solvers;
}

bool solver_is_supported(const struct solver *solver)
{
    return !solver->supported || solver->supported();
}

void require_oracle(const struct problem *problem)
{
    if (!suits_solver(problem, SOLVER_ZERO_COSTS))
        die("the description of %s has no \"answer\", so mazebench does not know its rules, and no "
            "solver can take it; only programs can, with --reference to judge them",
            problem->name);
}

void require_usable(const struct solver *solver, const char *name, const struct problem *problem)
{
    if (!solver_is_supported(solver))
        die("the solver '%s' does not support this machine", name);
    require_oracle(problem);
    if (!suits_solver(problem, solver->flags))
        die("%s has cells that cost nothing, and the solver '%s' lacks the flag SOLVER_ZERO_COSTS; "
            "heap, dial and auto have it",
            problem->name, name);
}

const struct solver *find_built_in(const char *name)
{
    const struct solver *const *solver = built_in_solvers();
    while (*solver && strcmp((*solver)->name, name) != 0)
        solver++;
    return *solver;
}

const struct solver *solver_named(const char *name, const struct problem *problem)
{
    AUTO_NAMES names = {0};
    for (const struct solver *const *solver = built_in_solvers(); *solver; solver++)
        names_add(&names, xstrdup((*solver)->name));
    size_t index = choice_among("solver", name, (const char *const *)names.name, names.count,
                                "see 'mazebench list solvers'");
    require_usable(all_solvers[index], name, problem);
    return all_solvers[index];
}

static const struct solver *load_built_in(const struct subject *subject)
{
    return subject->solver;
}

struct subject built_in_subject(const struct solver *solver)
{
    static const struct subject_kind kind = {.flag = "--solver", .load = load_built_in};
    return (struct subject){.kind = &kind,
                            .name = xstrdup(solver->name),
                            .summary = solver->summary ? xstrdup(solver->summary) : NULL,
                            .solver_flags = solver->flags,
                            .prepares = solver->prepare != NULL,
                            .solver = solver};
}

static void add_flag_names(struct buffer *out, unsigned flags)
{
    static const struct {
        unsigned flag;
        const char *name;
    } names[] = {
        {SOLVER_WIDE_COSTS, "costs above 10 (SOLVER_WIDE_COSTS)"},
        {SOLVER_DIAGONALS, "diagonal moves (SOLVER_DIAGONALS)"},
        {SOLVER_SEVERAL_STARTS, "several starts (SOLVER_SEVERAL_STARTS)"},
        {SOLVER_FIELDS, "fields (SOLVER_FIELDS)"},
        {SOLVER_EQUAL_COSTS, "costs above 1 (SOLVER_EQUAL_COSTS; --monsters 0 avoids them)"},
        {SOLVER_OCTILE_ONLY, "other moves than those of plain --moves 8 (SOLVER_OCTILE_ONLY)"}};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (flags & names[i].flag)
            buffer_printf(out, "%s%s", out->length > 0 ? " or " : "", names[i].name);
}

void require_able(const struct subject *solver, unsigned demands)
{
    struct buffer lacking = {0};
    add_flag_names(&lacking, unmet_demands(solver->solver_flags, demands));
    if (lacking.length > 0)
        die("the solver '%s' does not take %s: use one that does, such as auto or heap",
            solver->name, buffer_text(&lacking));
}

void keep_able(struct subjects *subjects, unsigned demands)
{
    AUTO_BUFFER names = {0}, lacking = {0};
    unsigned all_unmet = 0;
    size_t kept = 0;
    FOR_EACH (at, subjects->subject, subjects->count) {
        const unsigned unmet = unmet_demands(at->solver_flags, demands);
        if (kept == 0 && at + 1 == subjects->subject + subjects->count)
            require_able(at, demands);
        if (!unmet) {
            subjects->subject[kept++] = *at;
            continue;
        }
        /* Nobody expects a solver for game maps elsewhere, unless they have asked for it. */
        if (!(at->is_by_default && (unmet & LIMITING_FLAGS))) {
            all_unmet |= unmet;
            buffer_printf(&names, "%s%s", names.length > 0 ? ", " : "", at->name);
        }
        subject_free(at);
    }
    subjects->count = kept;
    add_flag_names(&lacking, all_unmet);
    if (all_unmet)
        note("Left out, for not taking %s: %s.", buffer_text(&lacking), buffer_text(&names));
}
