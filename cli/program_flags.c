#include "cli/flags.h"
#include "maze/problem/description.h"
#include "run/compile/compile.h"

struct program_options program_options;
struct names shell_commands;
size_t unbuilt_programs;

static void parse_judge(const struct flag *flag, const char *text)
{
    static const char *const judges[] = {"hdu"};
    choice_among("judge", text, judges, COUNT_OF(judges), "the only one is hdu");
    parse_text(flag, text);
}

const struct flag compiler_flags[] = {
    {"cc", "COMPILER", "The C compiler (default: $CC, or cc)", parse_text,
     &program_options.toolchain.cc, 0, 0},
    {"cxx", "COMPILER", "The C++ compiler (default: $CXX, or c++)", parse_text,
     &program_options.toolchain.cxx, 0, 0},
    {"flags", "FLAGS", "More flags, such as '-std=c++98'; each goes to the compilers that take it",
     parse_text, &program_options.toolchain.flags, 0, 0},
    {0},
};

const struct flag program_flags[] = {
    {"cmd", "COMMAND", "A shell command to treat as a program; may be repeated", parse_repeated,
     &shell_commands, 0, 0},
    {"judge", "hdu", "Use HDU's limits: 1 s and 32 MiB, twice that for Java", parse_judge,
     &program_options.judge, 0, 0},
    {"cpu-limit", "SECONDS", "CPU time for one maze (default: the judge's for the language, or 1)",
     parse_real, &program_options.limits.cpu, 0.01, 86400},
    {"wall-limit", "SECONDS", "Elapsed time for one maze (default: twice the CPU limit, plus 1)",
     parse_real, &program_options.limits.wall, 0.01, 86400},
    {"memory-limit", "SIZE", "Resident memory, such as 32M (default: the problem's, or 256M)",
     parse_bytes, &program_options.limits.memory, 0, 0},
    {"stack-limit", "SIZE", "Stack, such as 256K (default: the judge's, or most of the memory)",
     parse_bytes, &program_options.limits.stack, 0, 0},
    {"output-limit", "SIZE", "Output for one maze (default 16M)", parse_bytes,
     &program_options.limits.output, 0, 0},
    {0},
};

void divide_flags_for(char *const *paths, size_t count, const struct names *solvers)
{
    static bool is_done;
    unsigned present = 0;
    for (size_t i = 0; i < count + (solvers ? solvers->count : 0) && !is_done; i++)
        present |= language_bit(i < count ? paths[i] : solvers->name[i - count]);
    divide_flags(&program_options.toolchain, present);
    is_done = true;
}

static void say_if_limits_are_guessed(const struct problem *problem)
{
    if (problem->limits.seconds == 0 && program_options.limits.cpu == 0 && !program_options.judge)
        note("The judge's limits for %s are not known, so mazebench's own apply: 1 s%s. "
             "--cpu-limit and --memory-limit set others.",
             problem->name,
             problem->limits.memory_mib || program_options.limits.memory ? "" : " and 256 MiB");
}

struct subjects prepare_programs(const struct problem *problem, char **paths, size_t count)
{
    require_spare_descriptors();
    divide_flags_for(paths, count, NULL);
    if (count + shell_commands.count > 0) {
        refuse_terrain_for_programs(problem, 0);
        seat_referee(problem, &program_options.toolchain);
        say_if_limits_are_guessed(problem);
    }
    struct subjects subjects = {0};
    for (size_t i = 0; i < count; i++) {
        if (ANY_OF(earlier, paths, i, strcmp(*earlier, paths[i]) == 0)) {
            note("warning: %s is given twice, and is used once, with the same flags as every "
                 "program; 'mazebench versus' compares two sets of flags",
                 paths[i]);
            continue;
        }
        struct subject program = program_subject(paths[i], problem, &program_options);
        unbuilt_programs += !program.argv;
        if (program.argv)
            subjects_add(&subjects, program);
        else
            subject_free(&program);
    }
    for (size_t i = 0; i < shell_commands.count; i++)
        subjects_add(&subjects, command_subject(shell_commands.name[i], problem, &program_options));
    if (unbuilt_programs > 0 && subjects.count == 0)
        exit(EXIT_TROUBLE);
    return subjects;
}

void add_solvers(struct subjects *subjects, const struct problem *problem,
                 const struct names *names)
{
    divide_flags_for(NULL, 0, names);
    for (size_t i = 0; i < names->count; i++)
        subjects_add(subjects, solver_subject(names->name[i], problem, &program_options.toolchain));
    if (names->count == 0)
        require_oracle(problem);
    for (const struct solver *const *at = built_in_solvers(); names->count == 0 && *at; at++)
        if (solver_is_supported(*at) && suits_solver(problem, (*at)->flags)) {
            subjects_add(subjects, built_in_subject(*at));
            subjects->subject[subjects->count - 1].is_by_default = true;
        }
}

void add_program_flags(struct buffer *out, const struct problem *problem)
{
    add_problem_argument(out, problem);
    buffer_puts(out, problem->is_cost_only ? " --cost-only" : "");
    add_given_flags(out, terrain_flags);
    add_given_flags(out, referee_flags);
    add_given_flags(out, compiler_flags);
    add_given_flags(out, program_flags + 1); /* --cmd names a subject */
}
