#include "cli/flags.h"

static struct names solver_names;
static double shrink_seconds = 6;
static bool no_sanitize;

const struct flag subject_flags[] = {
    {"solver", "A,B", "Solvers to test: built-ins, or files such as mine.c and HEAD:mine.c",
     parse_solvers, &solver_names, 0, 0},
    {"shrink-time", "SECONDS", "Time to spend shrinking each finding (default 6)", parse_real,
     &shrink_seconds, 0, 86400},
    {"no-sanitize", NULL, "Leave out the second build of C and C++, with sanitizers", parse_switch,
     &no_sanitize, 0, 0},
    {0},
};

struct subjects prepare_subjects(const struct problem *problem, char **paths, size_t count,
                                 bool or_all_solvers)
{
    divide_flags_for(paths, count, &solver_names);
    if (!no_sanitize)
        begin_sanitized_builds(paths, count, &program_options.toolchain);
    struct subjects subjects = prepare_programs(problem, paths, count);
    if (subjects.count == 0)
        refuse_referee_flags();
    if (solver_names.count > 0 || (subjects.count == 0 && or_all_solvers))
        add_solvers(&subjects, problem, &solver_names);
    for (size_t i = 0; i < subjects.count && !no_sanitize; i++)
        add_sanitized_build(&subjects.subject[i]);
    return subjects;
}

bool has_program(const struct subjects *subjects)
{
    return subjects->count > 0 && !is_solver(&subjects->subject[0]);
}

enum scope vet_input(const char *path, const struct batch *batch, struct subjects *subjects)
{
    if (!has_program(subjects)) {
        keep_able(subjects, demands_of_batch(batch));
        return SCOPE_SOLVERS;
    }
    if (!scope_allows(SCOPE_BEYOND, batch))
        die("%s %s, so only solvers can be given it", path, why_solvers_only(batch));
    for (size_t i = 0; i < batch->count; i++)
        if (!is_valid_input(&(struct batch){&batch->maze[i], 1}))
            die("%s: the validator refuses maze %zu: %s", path, i + 1,
                why_invalid(&(struct batch){&batch->maze[i], 1}));
    struct error why;
    const struct maze *beyond = FIRST_OF(maze, batch->maze, batch->count, !is_legal(maze, &why));
    if (beyond)
        note("%s goes beyond the statement, so a correct program may fail on it. In maze %td, %s.",
             path, beyond - batch->maze + 1, why.text);
    return beyond ? SCOPE_BEYOND : SCOPE_LEGAL;
}

void require_answers_checked(const char *path, const struct problem *problem)
{
    if (problem->referee->unchecked > 0)
        die("%s is not judged: nothing crashed or exceeded a limit, but the reference is too slow "
            "to answer it",
            path);
}

const char *findings_folder(const char *chosen)
{
    if (can_make_folder(chosen ? chosen : "findings"))
        return chosen ? chosen : "findings";
    if (chosen)
        die("cannot make the folder %s: %s", chosen, strerror(errno));
    /* The name is made afresh, and the folder only once there is a finding. */
    static char *spare;
    const char *cause = strerror(errno);
    spare = xformat("%s-findings", temp_folder());
    note("Cannot write to ./findings (%s), so any findings go to %s.", cause, spare);
    return spare;
}

struct triage triage_for(const struct problem *problem, enum scope scope, const char *out)
{
    static struct buffer flags;
    flags.length = 0;
    add_program_flags(&flags, problem);
    buffer_puts(&flags, no_sanitize ? " --no-sanitize" : "");
    return (struct triage){.shrink = {.scope = scope, .seconds = shrink_seconds, .clock = wall_now},
                           .out = out,
                           .program = invoked_as,
                           .flags = buffer_text(&flags)};
}
