#include "cli/flags.h"
#include "stress/vet/vet.h"

static const char *paths[ROLES];

const struct flag referee_flags[] = {
    {"reference", "PROGRAM", "A program that you trust, even a slow one: its output is the answer",
     parse_text, &paths[ROLE_REFERENCE], 0, 0},
    {"checker", "PROGRAM",
     "Judges an output where several are right; it is run as CHECKER INPUT OUTPUT ANSWER, as with "
     "testlib",
     parse_text, &paths[ROLE_CHECKER], 0, 0},
    {"validator", "PROGRAM", "Reads an input, and exits with 0 or 42 if it is legal", parse_text,
     &paths[ROLE_VALIDATOR], 0, 0},
    {0},
};

static uint64_t max_side, jobs;

const struct flag test_flags[] = {
    {"max-size", "N", "The longest side in a test, for a slow reference (default: the problem's)",
     parse_count, &max_side, 1, 20000},
    {"jobs", "J", "Tests to make, or programs to grade, at once (default: one per core)",
     parse_count, &jobs, 1, 256},
    {0},
};

size_t chosen_jobs(void)
{
    return jobs ? jobs : usable_cores();
}

struct tests chosen_tests(const struct problem *problem)
{
    return tests_make(problem, (uint32_t)max_side, chosen_jobs());
}

/* The judge's limits and the user's --flags are for the programs that are judged. */
static void build_member(const struct problem *problem, enum role who, const char *path,
                         const struct toolchain *toolchain)
{
    struct program_options options = {
        .toolchain = {.cc = toolchain->cc, .cxx = toolchain->cxx, .takes_no_flags = true},
        .limits = {.cpu = 1, .memory = 2048 * MIB, .output = 256 * MIB}};
    if (!path_exists(path) && !paths[who])
        die("the description of %s names the %s %s, which is not there", problem->name,
            role_names[who], path);
    if (!paths[who])
        note("Running the %s %s, which the description of %s names.", role_names[who], path,
             problem->name);
    /* A checker is told where its input is, so it need not read one of the problem's files. */
    struct problem seen = *problem;
    if (who == ROLE_CHECKER)
        memset(seen.input_file, 0, sizeof seen.input_file);
    struct subject member = program_subject(path, &seen, &options);
    if (!member.argv)
        die("the %s %s cannot be run, so nothing can be judged. It is built without --flags, so "
            "any header or module that it needs, such as testlib.h, must be in its own folder",
            role_names[who], path);
    problem->referee->program[who] = member;
}

void build_referee(const struct problem *problem, const struct toolchain *toolchain)
{
    if (has_any_role(problem))
        return;
    for (enum role who = 0; who < ROLES; who++)
        if (paths[who] || problem->role_path[who][0])
            build_member(problem, who, paths[who] ? paths[who] : problem->role_path[who],
                         toolchain);
}

void seat_referee(const struct problem *problem, const struct toolchain *toolchain)
{
    require_answers(problem, paths[ROLE_REFERENCE] || problem->role_path[ROLE_REFERENCE][0]);
    build_referee(problem, toolchain);
    vet_referee(problem);
}

void refuse_draft(const struct problem *problem)
{
    if (problem->is_draft)
        die("the description of %s is a draft, which allows only what the samples show, so no "
            "program can pass on it. Check it against the statement, and then remove its key "
            "\"draft\"",
            problem->name);
}

void refuse_referee_flags(void)
{
    for (enum role who = 0; who < ROLES; who++)
        if (paths[who])
            die("--%s is for judging a program, and none is given", role_names[who]);
}

void note_unchecked_mazes(const struct problem *problem)
{
    if (problem->referee->unchecked > 0)
        note("warning: the reference was too slow for some of the mazes. On those, only crashes "
             "and limits were judged, and not the answers.");
}
