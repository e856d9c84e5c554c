#include "run/program.h"

#include "core/files.h"
#include "core/text.h"
#include "run/child.h"
#include "run/host.h"
#include "run/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MIB ((uint64_t)1 << 20)

/* `folder` is NULL for the current one. */
static struct outcome run_in(const char *folder, const struct subject *subject,
                             const struct batch *batch, struct limits limits)
{
    /* Memory that is never freed is judged by its growth, not by the sanitizer. */
    static char asan[] = "ASAN_OPTIONS=detect_leaks=0:color=never:handle_abort=1";
    static char ubsan[] = "UBSAN_OPTIONS=print_stacktrace=1:color=never";
    char *const sanitizer_settings[] = {asan, ubsan, NULL};
    struct buffer input = {0};
    batch_write(&input, batch);
    struct outcome outcome = process_run(&(struct process){
        .argv = subject->argv,
        .folder = folder,
        .input = &input,
        .environment = subject->build == BUILD_SANITIZED ? sanitizer_settings : NULL,
        .limits = limits,
    });
    buffer_free(&input);
    return outcome;
}

static struct outcome run_here(const struct subject *subject, const struct batch *batch,
                               struct limits limits)
{
    return run_in(NULL, subject, batch, limits);
}

static struct outcome run_in_scratch_folder(const struct subject *subject,
                                            const struct batch *batch, struct limits limits)
{
    char *folder = xformat("%s/run-%d", temp_folder(), (int)getpid());
    make_folder(folder);
    struct outcome outcome = run_in(folder, subject, batch, limits);
    if (rmdir(folder) != 0) {
        struct names left = list_folder(folder);
        outcome.stray_file = left.count > 0 ? xstrdup(left.name[0]) : NULL;
        names_free(&left);
        remove_tree(folder);
    }
    free(folder);
    return outcome;
}

const struct subject_kind program_kind = {.run = run_in_scratch_folder};
const struct subject_kind command_kind = {.flag = "--cmd", .run = run_here};

/* The statement allows 1 s and 32 MiB, and Java twice as much. */
static struct limits limits_for(const struct program_options *options, bool is_java)
{
    struct limits limits = options->limits;
    if (limits.cpu == 0)
        limits.cpu = is_java ? 2 : 1;
    if (limits.wall == 0)
        limits.wall = limits.cpu * 2 + 1;
    if (limits.memory == 0)
        limits.memory = (!options->judge ? 256 : is_java ? 64 : 32) * MIB;
    if (limits.output == 0)
        limits.output = 16 * MIB;
    if (limits.stack == 0)
        limits.stack = 8 * MIB;
    require_room_for(&limits);
    return limits;
}

/* Dies if the run ended before any of the program's own code could have run. */
static void require_runtime(const struct subject *subject, struct outcome *outcome)
{
    static const char *const failures[] = {
        "error while loading shared libraries",      "Error occurred during initialization of VM",
        "Could not create the Java Virtual Machine", "insufficient memory for the Java Runtime",
        "ASan runtime does not come first",          "ReserveShadowMemoryRange failed",
    };
    read_descriptor(outcome->output, &outcome->errors);
    const char *said = buffer_text(&outcome->errors);
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        const char *found = strstr(said, failures[i]);
        if (found)
            die("%s cannot start here: %.*s", subject->name, (int)strcspn(found, "\n"), found);
    }
}

/* A first run proves that the program starts, and measures what starting costs. */
static void start_once(struct subject *subject)
{
    uint8_t cost[] = {COST_FREE, COST_FREE, COST_FREE, COST_FREE};
    struct maze maze = {.rows = 2, .cols = 2, .cost = cost, .goal = 3};
    struct limits brief = subject->limits;
    brief.cpu = brief.wall = 1;
    struct outcome outcome = subject->kind->run(subject, &(struct batch){&maze, 1}, brief);
    const char *errors = buffer_text(&outcome.errors);
    if (outcome.ended.how == ENDED_UNSTARTED)
        die("cannot run %s: %s", subject->name, strerror(outcome.ended.code));
    if (subject->kind == &command_kind && outcome.ended.how == ENDED_EXIT &&
        (outcome.ended.code == 126 || outcome.ended.code == 127))
        die("cannot run the command: %.*s", (int)strcspn(errors, "\n"), errors);
    if (outcome.ended.how == ENDED_EXIT)
        subject->idle = outcome.ended;
    if (!outcome_is_success(&outcome))
        require_runtime(subject, &outcome);
    outcome_free(&outcome);
}

/* `argv` is NULL if the build is a sanitized one, and has failed. */
static struct subject build_subject(const char *path, const struct program_options *options,
                                    enum build build)
{
    bool is_java = ends_with(path, ".java");
    struct subject subject = {.kind = &program_kind,
                              .name = xstrdup(path),
                              .build = build,
                              .limits = limits_for(options, is_java)};
    struct limits for_jvm = {.memory = subject.limits.memory, .stack = options->limits.stack};
    subject.argv = build_program(path, &options->toolchain, &for_jvm, build);
    /* Java's limit is on its heap. The virtual machine's own needs come on top. */
    subject.limits.memory += is_java ? 192 * MIB : 0;
    /* Sanitizers cost time, memory and stack. Limits are judged on the plain build. */
    if (build == BUILD_SANITIZED) {
        subject.limits.cpu *= 3;
        subject.limits.wall *= 2;
        subject.limits.memory = subject.limits.memory * 4 + 1024 * MIB;
        subject.limits.stack *= 16;
    }
    return subject;
}

/* Whether an empty program in the same language runs under sanitizers. Under some kernels they fail
 * on about one start in four, so it is started many times. */
static bool prove_sanitizers(const char *extension, const struct program_options *options)
{
    enum { STARTS = 24 };
    static const char source[] = "int main(void) { return 0; }\n";
    char *path = xformat("%s/empty%s", temp_folder(), extension);
    write_file(path, source, sizeof source - 1);
    struct subject empty = build_subject(path, options, BUILD_SANITIZED);
    bool works = true; /* if it does not even build, the user's own build has its say */
    for (int start = 0; start < STARTS && works && empty.argv; start++) {
        struct outcome outcome =
            empty.kind->run(&empty, &(struct batch){0},
                            (struct limits){.cpu = 5, .wall = 20, .stack = empty.limits.stack});
        const char *said = buffer_text(&outcome.errors);
        said += strspn(said, "=0123456789\n");
        works = outcome_is_success(&outcome);
        if (!works)
            note("The sanitizers cannot start here, so only the -O2 build is tested. On an empty "
                 "program they say: %.*s",
                 (int)strcspn(said, "\n"), said);
        outcome_free(&outcome);
    }
    subject_free(&empty);
    free(path);
    return works;
}

static bool sanitizers_work(const char *path, const struct program_options *options)
{
    static enum { UNKNOWN, WORKING, BROKEN } known[2];
    bool is_c = ends_with(path, ".c");
    if (known[is_c] == UNKNOWN)
        known[is_c] = prove_sanitizers(is_c ? ".c" : ".cpp", options) ? WORKING : BROKEN;
    return known[is_c] == WORKING;
}

struct subject program_subject(const char *path, const struct program_options *options)
{
    struct subject subject = build_subject(path, options, BUILD_PLAIN);
    start_once(&subject);
    if (!options->sanitize || !is_c_or_cpp(path) || !sanitizers_work(path, options))
        return subject;
    struct subject sanitized = build_subject(path, options, BUILD_SANITIZED);
    if (sanitized.argv) {
        start_once(&sanitized);
        subject.sanitized = memcpy(xmalloc(sizeof sanitized), &sanitized, sizeof sanitized);
    } else {
        note("%s does not build with sanitizers here, so only its -O2 build is tested", path);
        subject_free(&sanitized);
    }
    return subject;
}

struct subject counting_subject(const char *path, const struct program_options *options)
{
    struct subject subject = build_subject(path, options, BUILD_COUNTING);
    start_once(&subject);
    return subject;
}

struct subject command_subject(const char *command, const struct program_options *options)
{
    struct subject subject = {.kind = &command_kind,
                              .name = xstrdup(command),
                              .argv = argv_of("/bin/sh", "-c", command, NULL),
                              .limits = limits_for(options, false)};
    start_once(&subject);
    return subject;
}

/* It runs this very binary, even if make has replaced the file since. */
struct subject solver_as_program(const struct subject *solver)
{
    char *self = xformat("/proc/%d/exe", (int)getpid());
    struct subject program = {
        .kind = &program_kind,
        .name = xstrdup(solver->name),
        .argv = argv_of(self, "solve", "--solver", solver->name, NULL),
        .limits = {.cpu = 2, .wall = 5, .stack = 8 * MIB, .output = 16 * MIB},
    };
    free(self);
    return program;
}
