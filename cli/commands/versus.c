#include "bench/versus/versus.h"
#include "bench/report/report.h"
#include "cli/flags.h"

static struct side_choice {
    const char *name, *compiler, *flags;
    bool is_command;
    char *in_folder; /* if it is a solver's folder, the source that defines the solver */
} sides[SIDES];
static double threshold = 1, seconds = 10;
static const char *out_path;
static bool as_json;

static const struct flag flags[] = {
    {"old-flags", "FLAGS", "More compiler flags for OLD, after those of --flags", parse_text,
     &sides[OLD].flags, 0, 0},
    {"new-flags", "FLAGS", "More compiler flags for NEW, after those of --flags", parse_text,
     &sides[NEW].flags, 0, 0},
    {"old-cc", "COMPILER", "The compiler for OLD, whether C, C++ or Rust", parse_text,
     &sides[OLD].compiler, 0, 0},
    {"new-cc", "COMPILER", "The compiler for NEW, whether C, C++ or Rust", parse_text,
     &sides[NEW].compiler, 0, 0},
    {"threshold", "PERCENT", "The least change that counts (default 1)", parse_real, &threshold, 0,
     10000},
    {"time", "SECONDS", "Stop by then even if the answer is unclear (default 10)", parse_real,
     &seconds, 0.001, 1e6},
    {"json", NULL, "Print the result as JSON", parse_switch, &as_json, 0, 0},
    {"out", "DIR", "Save versus.json, a chart of the change, and the builds for a profiler there",
     parse_text, &out_path, 0, 0},
    {0},
};

static bool is_built_apart(const struct side_choice *side)
{
    return side->compiler || side->flags;
}

static void name_sides(char **arguments, size_t count)
{
    size_t given = count + shell_commands.count;
    bool builds_differ = is_built_apart(&sides[OLD]) || is_built_apart(&sides[NEW]);
    if (given != 2 && !(given == 1 && count == 1 && builds_differ))
        die("versus needs OLD and NEW, or one source with --old-flags, --new-flags, --old-cc or "
            "--new-cc");
    for (size_t index = 0; index < SIDES; index++) {
        struct side_choice *side = &sides[index];
        size_t i = index % given;
        const char *name = side->name = i < count ? arguments[i] : shell_commands.name[i - count];
        side->is_command = i >= count;
        side->in_folder = side->is_command || find_built_in(name) ? NULL : solver_in_folder(name);
        bool is_source = is_c_or_cpp(name) || is_rust(name) || ends_with(name, ".java");
        if (is_built_apart(side) && !side->in_folder && (side->is_command || !is_source))
            die("%s is not a source that gets compiled, so it takes no compiler or flags", name);
    }
}

enum form { FORM_EITHER, FORM_SOLVER, FORM_PROGRAM };

/* A source with both a main and a descriptor can be either. */
static enum form form_of(const struct side_choice *side)
{
    if (side->is_command)
        return FORM_PROGRAM;
    if (side->in_folder || ends_with(side->name, ".so") || find_built_in(side->name) ||
        (!strpbrk(side->name, "./:") && !path_exists(side->name)))
        return FORM_SOLVER;
    if (!is_c_or_cpp(side->name) && !is_rust(side->name))
        return FORM_PROGRAM;
    AUTO char *path = locate_source(side->name, "source");
    AUTO_OUTLINE outline = outline_source(path);
    return !outline.has_main               ? FORM_SOLVER
           : outline.descriptors.count > 0 ? FORM_EITHER
                                           : FORM_PROGRAM;
}

static bool are_solvers(void)
{
    enum form form[SIDES] = {form_of(&sides[OLD]), form_of(&sides[NEW])};
    enum side solver = form[OLD] == FORM_SOLVER ? OLD : NEW, other = solver == OLD ? NEW : OLD;
    if (form[solver] == FORM_SOLVER && form[other] == FORM_PROGRAM)
        die("%s is a solver and %s is a program: versus takes two of a kind, and bench takes both",
            sides[solver].name, sides[other].name);
    return form[solver] == FORM_SOLVER;
}

static struct subject subject_for(const struct problem *problem, enum side index, bool is_solver)
{
    static char *all_flags[SIDES];
    const struct side_choice *side = &sides[index];
    divide_flags_for((char *[]){(char *)sides[OLD].name, (char *)sides[NEW].name}, SIDES, NULL);
    struct program_options options = program_options;
    struct toolchain *toolchain = &options.toolchain;
    if (side->compiler)
        toolchain->cc = toolchain->cxx = toolchain->rustc = side->compiler;
    if (side->flags) {
        const struct language *language =
            language_of(side->in_folder ? side->in_folder : side->name);
        toolchain->flags_of[language - languages] = all_flags[index] =
            xformat("%s %s", flags_for(toolchain, language), side->flags);
    }
    if (is_solver)
        return solver_subject(side->name, problem, toolchain);
    if (side->is_command)
        return command_subject(side->name, problem, &options);
    return program_subject(side->name, problem, &options);
}

static char *name_of(enum side index)
{
    const struct side_choice *side = &sides[index];
    return xformat(is_built_apart(side) ? "%s (%s%s%s)" : "%s", side->name,
                   side->compiler ? side->compiler : "", side->compiler && side->flags ? " " : "",
                   side->flags ? side->flags : "");
}

/* With only OLD wrong, NEW is not at fault, but the question has no answer. */
static int status_of(const struct versus *versus)
{
    if (versus->verdict == VERSUS_SLOWER || versus->fault[NEW].verdict)
        return EXIT_FAULT;
    return versus->fault[OLD].verdict ? EXIT_TROUBLE : 0;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    double began = wall_now();
    name_sides(arguments, count);
    if (chosen_cost_count() > 1)
        die("versus takes one --max-cost; bench charts time against several");
    require_spare_descriptors();
    struct plan plan = {.problem = problem, .whole_process = !are_solvers(), .is_paired = true};
    if (plan.whole_process)
        seat_referee(problem, &program_options.toolchain);
    else
        refuse_referee_flags();
    AUTO char *old = name_of(OLD), *new = name_of(NEW);
    struct versus versus = {&plan, {old, new}, {threshold, 0}, began, .deadline = began + seconds};
    versus.tries_fixed_cases = !has_chosen_mazes();
    versus.may_drop_sizes = !has_chosen_sizes();
    /* A program may be slow to start, and is promised only the statement's sizes. */
    struct words largest = legal_size_words(problem, problem->most_side);
    add_tasks(&plan, plan.whole_process ? "weighted,random,rooms,labyrinth" : NULL,
              plan.whole_process ? largest.text : "16,64,256");
    for (enum side side = OLD; side < SIDES; side++)
        subjects_add(&plan.subjects, subject_for(problem, side, !plan.whole_process));
    FOR_EACH (at, plan.subjects.subject, SIDES) {
        require_able(at, demands_of_plan(&plan));
        if (at->solver_flags & SOLVER_INEXACT)
            note("%s is inexact, so its routes may be longer: 'mazebench bench' shows by how much.",
                 at->name);
        if (at->prepares)
            note("Only the queries of %s are compared: 'mazebench bench' times its preparing.",
                 at->name);
    }
    struct out_folder out = {0};
    if (out_path) {
        need_gnuplot();
        out = out_open(out_path);
        versus_claim(&out, &plan.subjects);
    }
    versus_run(&versus);
    print_versus(&versus, as_json);
    note_unchecked_mazes(problem);
    if (out_path) {
        versus_save(&out, &versus);
        out_close(&out);
    }
    int status = status_of(&versus);
    versus_free(&versus);
    plan_free(&plan);
    return status;
}

const struct command command_versus = {
    .name = "versus",
    .arguments = "OLD NEW",
    .summary = "Say whether a change made a solver or a program faster",
    .details = "OLD and NEW are two solvers or two programs; a source with a main is a program, "
               "and HEAD:FILE is a file as it was committed. "
               "One file is enough if the compilers or the flags differ. Both are verified, then "
               "timed in turns, each built with its code at many different addresses. "
               "Solvers get every family at sides 16, 64 and 256, and programs four families at "
               "the problem's largest side. The exit status is 1 if NEW is slower or wrong.",
    .example = "mazebench versus HEAD:solvers/dial.c solvers/dial.c",
    .flags = {flags, answer_flags, referee_flags, family_flags, plan_flags, end_flags,
              terrain_flags, compiler_flags, program_flags},
    .most_arguments = 2,
    .run = run,
};
