/* The second build of a C or C++ source, with AddressSanitizer and UBSan. */
#include "run/compile/compile.h"
#include "run/run.h"

/* Sanitizers cost time, memory and stack. Limits are judged on the plain build. */
static struct limits eased(struct limits limits)
{
    limits.cpu *= 3;
    limits.wall *= 2;
    limits.memory = limits.memory * 4 + 1024 * MIB;
    limits.stack = limits.stack < 64 * MIB ? 16 * limits.stack : 1024 * MIB;
    return limits;
}

/* Whether an empty program in the subject's language runs under sanitizers. Under some kernels they
 * fail on about one start in four, so it is started many times. */
static bool sanitizers_work(const struct subject *subject)
{
    enum { STARTS = 24 };
    static enum { UNKNOWN, WORKING, BROKEN } known[2];
    bool is_c = is_written_in(subject->source, LANGUAGE_C);
    if (known[is_c] != UNKNOWN)
        return known[is_c] == WORKING;
    const struct language *language =
        subject->language ? subject->language : language_of(subject->source);
    struct subject plain = subject_of_text(&subject->toolchain, language, language->empty);
    plain.kind = &program_kind;
    plain.toolchain.sandbox = NULL; /* the program is our own */
    struct subject empty = rebuilt_program(&plain, BUILD_SANITIZED);
    bool works = true; /* if it does not even build, the subject's own build will say so */
    begin_repeated_runs();
    for (int start = 0; start < STARTS && works && empty.argv; start++) {
        struct limits limits = {.cpu = 5, .wall = 20, .stack = eased(subject->limits).stack};
        AUTO_OUTCOME outcome = run_in_scratch_folder(&empty, NULL, NULL, limits);
        const char *said = buffer_text(&outcome.errors);
        said += strspn(said, "=0123456789\n");
        works = outcome_is_success(&outcome);
        if (!works)
            note("The sanitizers cannot start here, so only the plain build is tested. On an empty "
                 "program they say: %.*s",
                 (int)strcspn(said, "\n"), said);
    }
    end_repeated_runs();
    subject_free(&empty);
    free(plain.source);
    known[is_c] = works ? WORKING : BROKEN;
    return works;
}

/* In the form that embedded/solver_main.c reads, which unlike the text holds the ends and the
 * rules. */
static struct outcome run_on_bytes(const struct subject *subject, const struct batch *batch,
                                   struct limits limits)
{
    AUTO_BUFFER input = {0}, room = {0};
    FOR_EACH (maze, batch->maze, batch->count) {
        if (!is_given(subject->solver_flags, maze))
            continue;
        struct solver_problem problem = problem_for(maze, &room);
        problem.prepared = subject->prepares ? subject : NULL;
        buffer_add(&input, &problem, sizeof problem);
        buffer_add(&input, problem.starts, problem.start_count * sizeof *problem.starts);
        buffer_add(&input, costs_in(&problem).data, costs_in(&problem).length);
    }
    return run_in_scratch_folder(subject, NULL, &input, limits);
}

/* AddressSanitizer cannot be loaded into a running process, so the solver gets a process of its
 * own. Its answers are judged on the plain build. */
static struct subject sanitized_solver(const struct subject *plain)
{
    static const struct subject_kind kind = {.flag = "--solver", .run = run_on_bytes};
    struct subject subject = another_build(plain, BUILD_SANITIZED);
    subject.kind = &kind;
    AUTO char *executable = build_sanitized_solver(&subject, plain->symbol);
    subject.argv = executable ? NEW_ARGV(executable) : NULL;
    return subject;
}

static struct jobs early_job;

struct early_builds {
    char *const *paths;
    size_t count;
    const struct toolchain *toolchain;
};

/* Free it. */
static char *early_path(const char *name)
{
    return xformat("%s/sanitized-%s", temp_folder(), hash_of_text(name).text);
}

/* Whatever goes wrong here will be reported by the plain build, or by a later try. */
static void build_early(void *context)
{
    const struct early_builds *builds = context;
    die_into((char[1]){0}, 1);
    for (char *const *path = builds->paths; path < builds->paths + builds->count; path++) {
        if (!is_c_or_cpp(*path) || !path_exists(*path))
            continue;
        struct subject plain = {.kind = &program_kind,
                                .name = *path,
                                .toolchain = *builds->toolchain,
                                .language = language_of(*path)};
        plain.source = plain.written = locate_source(*path, "program");
        struct subject built = rebuilt_program(&plain, BUILD_SANITIZED);
        if (built.argv)
            rename_or_die(built.argv[0], early_path(*path));
    }
}

void begin_sanitized_builds(char *const *paths, size_t count, const struct toolchain *toolchain)
{
    if (count == 0 || usable_cores() < 2)
        return;
    temp_folder(); /* for the job to share */
    jobs_start(&early_job, 1, build_early, &(struct early_builds){paths, count, toolchain});
}

/* The early build is good only if the plain one needed nothing special. */
static struct subject sanitized_program(const struct subject *plain)
{
    AUTO char *early = early_path(plain->name);
    if (plain->standard || plain->old_flags || plain->language != language_of(plain->name) ||
        !path_exists(early))
        return rebuilt_program(plain, BUILD_SANITIZED);
    struct subject subject = another_build(plain, BUILD_SANITIZED);
    subject.argv = NEW_ARGV(early);
    subject.traced_name = xstrdup(plain->traced_name);
    return subject;
}

void add_sanitized_build(struct subject *subject)
{
    bool is_wanted = subject->source && is_c_or_cpp(subject->source) && sanitizers_work(subject);
    jobs_wait(&early_job);
    if (!is_wanted)
        return;
    struct subject sanitized =
        is_solver(subject) ? sanitized_solver(subject) : sanitized_program(subject);
    sanitized.limits = eased(subject->limits);
    sanitized.idle = subject->idle;
    /* Some warnings come only with the plain build's optimisation. */
    free(sanitized.warnings);
    sanitized.warnings = subject->warnings ? xstrdup(subject->warnings) : NULL;
    if (sanitized.argv) {
        subject->sanitized = memcpy(xmalloc(sizeof sanitized), &sanitized, sizeof sanitized);
    } else {
        note("%s does not build with sanitizers here, so only its plain build is tested",
             subject->name);
        subject_free(&sanitized);
    }
}
