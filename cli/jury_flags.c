#include "cli/jury_flags.h"

#include "run/program.h"
#include "stress/jury/trouble.h"

static const char *paths[JURORS];

const struct flag jury_flags[] = {
    {"reference", "PROGRAM", "A program that you trust, even a slow one: its output is the answer",
     parse_text, &paths[JUROR_REFERENCE], 0, 0},
    {"checker", "PROGRAM",
     "Judges an output where several are right; it is run as CHECKER INPUT OUTPUT ANSWER, as with "
     "testlib",
     parse_text, &paths[JUROR_CHECKER], 0, 0},
    {"validator", "PROGRAM", "Reads an input, and exits with 0 or 42 if it is legal", parse_text,
     &paths[JUROR_VALIDATOR], 0, 0},
    {0},
};

/* The judge's limits and the user's --flags are for the programs that are judged. */
static void build_member(const struct problem *problem, enum juror who, const char *path,
                         const struct toolchain *toolchain)
{
    struct program_options options = {
        .toolchain = {.cc = toolchain->cc, .cxx = toolchain->cxx},
        .limits = {.cpu = 1, .memory = 2048 * MIB, .output = 256 * MIB}};
    if (!path_exists(path) && !paths[who])
        die("the description of %s names the %s %s, which is not there", problem->name,
            juror_names[who], path);
    if (!paths[who])
        note("Running the %s %s, which the description of %s names.", juror_names[who], path,
             problem->name);
    struct subject member = program_subject(path, problem, &options);
    if (!member.argv)
        die("the %s %s cannot be run, so nothing can be judged", juror_names[who], path);
    problem->jury->member[who] = member;
}

void build_jury(const struct problem *problem, const struct toolchain *toolchain)
{
    if (problem->jury->on_trouble)
        return;
    watch_for_trouble(problem->jury);
    for (enum juror who = 0; who < JURORS; who++)
        if (paths[who] || problem->juror_path[who][0])
            build_member(problem, who, paths[who] ? paths[who] : problem->juror_path[who],
                         toolchain);
}

void seat_jury(const struct problem *problem, const struct toolchain *toolchain)
{
    if (!has_oracle(problem) && !paths[JUROR_REFERENCE] && !problem->juror_path[JUROR_REFERENCE][0])
        die("the description of %s has no \"answer\", so a program that you trust must give the "
            "answers: add --reference PROGRAM",
            problem->name);
    build_jury(problem, toolchain);
    if (has_jury(problem))
        vet_jury(problem);
}

void refuse_jury_flags(void)
{
    for (enum juror who = 0; who < JURORS; who++)
        if (paths[who])
            die("--%s is for judging a program, and none is given", juror_names[who]);
}

void add_jury_flags(struct buffer *out)
{
    for (const struct flag *flag = jury_flags; flag->name; flag++)
        add_given_flag(out, flag);
}

void note_unchecked_mazes(const struct problem *problem)
{
    if (problem->jury->unchecked > 0)
        note("warning: the reference was too slow for some of the mazes. On those, only crashes "
             "and limits were judged, and not the answers.");
}
