#include "run/program.h"

#include "core/files.h"
#include "maze/problem/promises.h"
#include "maze/write/writer.h"
#include "run/compile/build.h"
#include "run/compile/source.h"
#include "run/process/child.h"
#include "run/process/host.h"
#include "run/process/process.h"
#include "run/registry.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* `folder` is NULL for the current one. */
static struct outcome run_in(const char *folder, const struct subject *subject,
                             const struct buffer *input, struct limits limits)
{
    /* Memory that is never freed is judged by its growth, not by the sanitizer. */
    static char asan[] = "ASAN_OPTIONS=detect_leaks=0:color=never:handle_abort=1";
    static char ubsan[] = "UBSAN_OPTIONS=print_stacktrace=1:color=never";
    char *const sanitizer_settings[] = {asan, ubsan, NULL};
    return process_run(&(struct process){
        .argv = subject->argv,
        .folder = folder,
        .input = input,
        .environment = subject->build == BUILD_SANITIZED ? sanitizer_settings : NULL,
        .limits = limits,
    });
}

struct outcome run_in_scratch_folder(const struct subject *subject, const struct buffer *input,
                                     struct limits limits)
{
    char *folder = xformat("%s/run-%d", temp_folder(), (int)getpid());
    make_folder(folder);
    struct outcome outcome = run_in(folder, subject, input, limits);
    if (rmdir(folder) != 0) {
        struct names left = list_folder(folder);
        outcome.stray_file = left.count > 0 ? xstrdup(left.name[0]) : NULL;
        names_free(&left);
        remove_tree(folder);
    }
    free(folder);
    return outcome;
}

static struct outcome run_on_text(const struct subject *subject, const struct batch *batch,
                                  struct limits limits)
{
    if (!subject->argv)
        die("%s cannot be run: %s", subject->name, subject->build_error);
    struct buffer input = {0};
    batch_write(&input, batch);
    struct outcome outcome = subject->kind == &command_kind
                                 ? run_in(NULL, subject, &input, limits)
                                 : run_in_scratch_folder(subject, &input, limits);
    buffer_free(&input);
    return outcome;
}

const struct subject_kind program_kind = {.run = run_on_text, .prints_answers = true};
const struct subject_kind command_kind = {
    .flag = "--cmd", .run = run_on_text, .prints_answers = true};

/* The statement's limits where the problem gives them, and twice as much for Java. */
static struct limits limits_for(const struct problem *problem,
                                const struct program_options *options, bool is_java)
{
    struct limits limits = options->limits;
    uint64_t factor = is_java ? 2 : 1, stated_mib = options->judge ? 32 : problem->memory_mib;
    if (limits.cpu == 0)
        limits.cpu = (double)factor * (problem->seconds > 0 ? problem->seconds : 1);
    if (limits.wall == 0)
        limits.wall = limits.cpu * 2 + 1;
    if (limits.memory == 0)
        limits.memory = (stated_mib > 0 ? factor * stated_mib : 256) * MIB;
    if (limits.output == 0)
        limits.output = 16 * MIB;
    if (limits.stack == 0)
        limits.stack = 8 * MIB;
    require_room_for(&limits);
    return limits;
}

/* Returns the cause if the run ended before any of the program's own code could have run. */
static char *find_missing_runtime(const struct subject *subject, struct outcome *outcome)
{
    static const char *const failures[] = {
        "error while loading shared libraries",
        "Error occurred during initialization of VM",
        "Could not create the Java Virtual Machine",
        "insufficient memory for the Java Runtime",
        "ASan runtime does not come first",
        "ReserveShadowMemoryRange failed",
        "Fatal process OOM in",
    };
    read_descriptor(outcome->output, &outcome->errors);
    const char *said = buffer_text(&outcome->errors), *found = NULL;
    if (outcome->ended.how == ENDED_UNSTARTED)
        found = strerror(outcome->ended.code);
    else if (strcmp(subject->argv[0], "env") == 0 && strncmp(said, "env: ", 5) == 0)
        found = said + 5;
    for (size_t i = 0; i < COUNT_OF(failures) && !found; i++)
        found = strstr(said, failures[i]);
    return found ? xformat("cannot start here: %.*s", (int)strcspn(found, "\n"), found) : NULL;
}

/* A first run proves that the program starts, and measures what starting costs. Returns why it does
 * not start, or NULL. */
static char *start_once(struct subject *subject, const struct problem *problem)
{
    uint32_t side = problem->least_side > 2 ? problem->least_side : 2;
    struct maze maze = maze_new(problem, side, side);
    memset(maze.cost, problem->open_cost[0], maze_cells(&maze));
    fix_ends(&maze, SCOPE_LEGAL);
    struct limits brief = subject->limits;
    brief.cpu = fmin(brief.cpu, 1);
    brief.wall = 1;
    struct outcome outcome = subject->kind->run(subject, &(struct batch){&maze, 1}, brief);
    maze_free(&maze);
    const char *errors = buffer_text(&outcome.errors);
    if (subject->kind == &command_kind && outcome.ended.how == ENDED_EXIT &&
        (outcome.ended.code == 126 || outcome.ended.code == 127))
        die("cannot run the command: %.*s", (int)strcspn(errors, "\n"), errors);
    if (outcome.ended.how == ENDED_EXIT)
        subject->idle = outcome.ended;
    char *trouble = outcome_is_success(&outcome) ? NULL : find_missing_runtime(subject, &outcome);
    outcome_free(&outcome);
    return trouble;
}

/* Dies, saying what to do, if the name is a solver's. */
static char *locate_program(const char *name)
{
    bool is_built_in = !path_exists(name) && find_built_in(name);
    char *source = is_built_in ? NULL : locate_source(name, "program");
    if (is_built_in || is_solver_file(source))
        die("%s is a solver, not a program with a main: give it as --solver %s", name, name);
    return source;
}

/* Java has the JVM's own stack, as on a judge, unless a limit is given; zero asks for that. Node
 * must find its stack full before the system does. */
static uint64_t machine_stack(const struct subject *subject, const struct program_options *options)
{
    return subject->language == &languages[LANGUAGE_JAVA] ? options->limits.stack
                                                          : subject->limits.stack / 8 * 7;
}

struct subject program_subject(const char *name, const struct problem *problem,
                               const struct program_options *options)
{
    struct subject subject = {.kind = &program_kind,
                              .name = xstrdup(name),
                              .source = locate_program(name),
                              .toolchain = options->toolchain,
                              .language = language_of(name),
                              .is_apart = options->is_apart,
                              .limits =
                                  limits_for(problem, options, is_written_in(name, LANGUAGE_JAVA))};
    subject.written = xstrdup(subject.source);
    subject.hash = hash_of_file(subject.source);
    build_program(&subject, &(struct limits){.memory = subject.limits.memory,
                                             .stack = machine_stack(&subject, options)});
    /* The limit is on the heap. The virtual machine's own needs come on top. */
    if (subject.language && subject.language->has_virtual_machine)
        subject.limits.memory += 192 * MIB;
    char *trouble = subject.argv ? start_once(&subject, problem) : NULL;
    if (trouble) {
        note("mazebench: %s %s", name, trouble);
        argv_free(subject.argv);
        subject.argv = NULL;
        subject.build_error = trouble;
        subject.is_unjudged = true;
    }
    return subject;
}

struct subject rebuilt_program(const struct subject *plain, enum build build)
{
    struct subject subject = another_build(plain, build);
    build_program(&subject, NULL);

    return subject;
}

struct subject command_subject(const char *command, const struct problem *problem,
                               const struct program_options *options)
{
    struct subject subject = {.kind = &command_kind,
                              .name = xstrdup(command),
                              .argv = argv_of("/bin/sh", "-c", command, NULL),
                              .limits = limits_for(problem, options, false)};
    char *trouble = start_once(&subject, problem);
    if (trouble)
        die("%s %s", command, trouble);
    return subject;
}

/* It runs this very binary, even if make has replaced the file since. */
struct subject solver_as_program(const struct subject *solver, const struct problem *problem)
{
    char *self = xformat("/proc/%d/exe", (int)getpid()),
         *file = xformat("%s/problem.json", temp_folder());
    if (problem->description)
        write_file(file, problem->description, strlen(problem->description));
    struct subject program = {
        .kind = &program_kind,
        .name = xstrdup(solver->name),
        .argv = argv_of(self, "solve", "--solver", solver->library ? solver->library : solver->name,
                        "--problem", problem->description ? file : problem->name,
                        problem->is_cost_only ? "--cost-only" : NULL, NULL),
        .limits = {.cpu = 2, .wall = 5, .stack = 8 * MIB, .output = 16 * MIB},
    };
    free(self);
    free(file);
    return program;
}
