#include "maze/problem/promises.h"
#include "maze/write/writer.h"
#include "run/compile/compile.h"
#include "run/run.h"

void link_files(const char *folder, const file_name *names, const char *target)
{
    for (size_t i = 0; i < MOST_FILE_NAMES && names[i][0]; i++) {
        AUTO char *link = xformat("%s/%s", folder, names[i]);
        if (symlink(target, link) != 0 && errno != EEXIST)
            die("cannot make %s: %s", link, strerror(errno));
    }
}

void make_run_folder(const char *folder, const struct problem *problem)
{
    make_folder(folder);
    if (problem)
        link_files(folder, problem->input_file, "/proc/self/fd/0");
}

/* It stands in place of standard output, which such a judge ignores. A link is not followed, since
 * it could lead out of a sandbox. */
static void take_output_file(const char *folder, const struct problem *problem,
                             struct outcome *outcome)
{
    AUTO_BUFFER text = {0};
    for (size_t i = 0; i < MOST_FILE_NAMES && problem->output_file[i][0] && text.length == 0; i++) {
        AUTO char *path = xformat("%s/%s", folder, problem->output_file[i]);
        if (access(path, R_OK) == 0)
            read_plain_file(path, &text);
    }
    if (text.length > 0)
        replace_output(outcome, &text);
}

struct outcome run_in_scratch_folder(const struct subject *subject, const struct problem *problem,
                                     const struct buffer *input, struct limits limits)
{
    AUTO char *folder = xformat("%s/run-%d", temp_folder(), (int)getpid());
    make_run_folder(folder, problem);
    /* Memory that is never freed is judged by its growth, not by the sanitizer. */
    char *const *for_sanitizers = ARGV("ASAN_OPTIONS=detect_leaks=0:color=never:handle_abort=1",
                                       "UBSAN_OPTIONS=print_stacktrace=1:color=never");
    struct outcome outcome = process_run(&(struct process){
        .argv = subject->argv,
        .folder = subject->kind == &command_kind ? NULL : folder, /* a command only writes in it */
        .sandbox = subject->toolchain.sandbox,
        .scratch = folder,
        .input = input,
        .environment = subject->build == BUILD_SANITIZED ? for_sanitizers : NULL,
        .limits = limits});
    if (rmdir(folder) != 0) {
        if (problem)
            take_output_file(folder, problem, &outcome);
        AUTO_NAMES left = list_folder(folder);
        bool are_ours = problem && problem->input_file[0][0];
        outcome.stray_file = left.count > 0 && !are_ours ? xstrdup(left.name[0]) : NULL;
        remove_tree(folder);
    }
    return outcome;
}

static struct outcome run_on_text(const struct subject *subject, const struct batch *batch,
                                  struct limits limits)
{
    if (!subject->argv)
        die("%s cannot be run: %s", subject->name, subject->build_error);
    AUTO_BUFFER input = {0};
    batch_write(&input, batch);
    return run_in_scratch_folder(subject, batch->maze->problem, &input, limits);
}

const struct subject_kind program_kind = {.run = run_on_text, .prints_answers = true};
const struct subject_kind command_kind = {
    .flag = "--cmd", .run = run_on_text, .prints_answers = true};

/* Returns the cause if the run ended before any of the program's own code could have run. */
static char *find_missing_runtime(const struct subject *subject, struct outcome *outcome)
{
    read_descriptor(outcome->output, &outcome->errors);
    const char *said = buffer_text(&outcome->errors), *found = NULL;
    if (outcome->ended.how == ENDED_UNSTARTED)
        found = strerror(outcome->ended.code);
    else if (strcmp(subject->argv[0], "env") == 0 && strncmp(said, "env: ", 5) == 0)
        found = said + 5;
    if (!found)
        found = find_any(said, PHRASES("error while loading shared libraries",
                                       "Error occurred during initialization of VM",
                                       "Could not create the Java Virtual Machine",
                                       "insufficient memory for the Java Runtime",
                                       "ASan runtime does not come first",
                                       "ReserveShadowMemoryRange failed", "Fatal process OOM in",
                                       "No module named ", "Cannot find module ",
                                       "Cannot find package "));
    return found ? xformat("cannot start here: %.*s", (int)strcspn(found, "\n"), found) : NULL;
}

/* Where programs choose their own file, one that chose another has made no mistake. */
static char *find_unread_input(const struct problem *problem, struct outcome *outcome)
{
    if (!problem->input_file[0][0] || outcome->read_input || outcome->ended.how != ENDED_EXIT)
        return NULL;
    return xformat("cannot be judged, because it did not read the input, which is on standard "
                   "input and in the file %s%s%s",
                   problem->input_file[0], outcome->errors.length > 0 ? ". It said: " : "",
                   outcome->errors.length > 0 ? last_error_line(outcome) : "");
}

/* A first run proves that the program starts, and measures what starting costs. Returns why it does
 * not start, or NULL. */
static char *start_once(struct subject *subject, const struct problem *problem)
{
    AUTO_MAZE maze = plainest_maze(problem);
    struct limits brief = subject->limits;
    brief.cpu = fmin(brief.cpu, 1);
    brief.wall = 1;
    AUTO_OUTCOME outcome = subject->kind->run(subject, &(struct batch){&maze, 1}, brief);
    const char *errors = buffer_text(&outcome.errors);
    if (subject->kind == &command_kind && outcome.ended.how == ENDED_EXIT &&
        (outcome.ended.code == 126 || outcome.ended.code == 127))
        die("cannot run the command: %.*s", (int)strcspn(errors, "\n"), errors);
    if (outcome.ended.how == ENDED_EXIT)
        subject->idle = outcome.ended;
    char *trouble = outcome_is_success(&outcome) ? NULL : find_missing_runtime(subject, &outcome);
    trouble = trouble ? trouble : find_unread_input(problem, &outcome);
    if (subject->language && subject->language->is_script && outcome.ended.how == ENDED_EXIT &&
        !outcome.read_input && outcome.output_bytes == 0)
        subject->role = outcome.ended.code == 0 ? NO_PROGRAM_OF_ITS_OWN : PERHAPS_A_PART;
    return trouble;
}

/* Builds it, and leaves it with the limits of its process. */
static void build_within_limits(struct subject *subject)
{
    const struct language *language = subject->language;
    struct limits for_machine = subject->limits;
    for_machine.stack = machine_stack(language, subject->limits.stack);
    if (language == &languages[LANGUAGE_JAVA])
        subject->limits.stack = usual_stack(NULL);
    require_room_for(&subject->limits);
    build_program(subject, for_machine);
    /* The limit is on the heap. The virtual machine's own needs come on top. */
    if (language && language->has_virtual_machine)
        subject->limits.memory += 192 * MIB;
}

struct subject program_subject(const char *name, const struct problem *problem,
                               const struct program_options *options)
{
    char *source =
        !path_exists(name) && find_built_in(name) ? NULL : locate_source(name, "program");
    AUTO_OUTLINE outline = source ? outline_source(source) : (struct outline){0};
    if (!source || ends_with(source, ".so") || (outline.descriptors.count > 0 && !outline.has_main))
        die("%s is a solver, not a program with a main: give it as --solver %s", name, name);
    struct subject subject = {.kind = &program_kind,
                              .name = xstrdup(name),
                              .source = source,
                              .toolchain = options->toolchain,
                              .language = language_of(name),
                              .is_apart = options->is_apart,
                              .companions = options->companions,
                              .limits = limits_for_language(problem, options, language_of(name))};
    subject.written = xstrdup(subject.source);
    subject.hash = hash_of_file(subject.source);
    build_within_limits(&subject);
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
    build_program(&subject, subject.limits);
    return subject;
}

struct subject command_subject(const char *command, const struct problem *problem,
                               const struct program_options *options)
{
    struct subject subject = {.kind = &command_kind,
                              .name = xstrdup(command),
                              .toolchain = options->toolchain,
                              .argv = NEW_ARGV("/bin/sh", "-c", command),
                              .limits = limits_for_language(problem, options, NULL)};
    require_room_for(&subject.limits);
    char *trouble = start_once(&subject, problem);
    if (trouble)
        die("%s %s", command, trouble);
    return subject;
}

/* It runs this very binary, even if make has replaced the file since. */
struct subject solver_as_program(const struct subject *solver, const struct problem *problem)
{
    AUTO char *self = xformat("/proc/%d/exe", (int)getpid()),
              *file = xformat("%s/problem.json", temp_folder());
    if (problem->description)
        write_file(file, problem->description, strlen(problem->description));
    return (struct subject){
        .kind = &program_kind,
        .name = xstrdup(solver->name),
        .argv =
            NEW_ARGV(self, "solve", "--solver", solver->library ? solver->library : solver->name,
                     "--problem", problem->description ? file : problem->name,
                     problem->is_cost_only ? "--cost-only" : NULL),
        .limits = {.cpu = 2, .wall = 5, .stack = 8 * MIB, .output = 16 * MIB},
    };
}
