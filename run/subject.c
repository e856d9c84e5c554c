#include "run/subject.h"

#include "core/files.h"
#include "core/text.h"
#include "run/build.h"
#include "run/child.h"
#include "run/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define MIB ((uint64_t)1 << 20)

void subjects_add_solver(struct subjects *subjects, const struct solver *solver)
{
    APPEND(subjects->subject, subjects->count,
           (struct subject){.name = xstrdup(solver->name), .solver = solver});
}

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
    if (limits.stack == 0)
        limits.stack = 8 * MIB;
    if (limits.output == 0)
        limits.output = 16 * MIB;
    return limits;
}

/* A first run proves that the program starts, and measures what starting costs. */
static void add_started(struct subjects *subjects, struct subject subject)
{
    struct buffer input = {0};
    buffer_puts(&input, "2 2\n..\n..\n");
    struct limits brief = subject.limits;
    brief.cpu = brief.wall = 1;
    struct outcome outcome = subject_run(&subject, &input, brief, NULL);
    const char *errors = buffer_text(&outcome.errors);
    if (outcome.ended.how == ENDED_UNSTARTED)
        die("cannot run %s: %s", subject.name, strerror(outcome.ended.code));
    if (subject.is_command && outcome.ended.how == ENDED_EXIT &&
        (outcome.ended.code == 126 || outcome.ended.code == 127))
        die("cannot run the command: %.*s", (int)strcspn(errors, "\n"), errors);
    if (outcome.ended.how == ENDED_EXIT)
        subject.idle = outcome.ended;
    APPEND(subjects->subject, subjects->count, subject);
    outcome_free(&outcome);
    buffer_free(&input);
}

static void add_sanitized(struct subjects *subjects, const char *path, struct limits limits,
                          const struct program_options *options)
{
    struct subject subject = {.is_sanitized = true, .limits = limits};
    subject.argv = build_program(path, options, &limits, BUILD_SANITIZED);
    if (!subject.argv) {
        note("%s does not build with sanitizers here, so only its -O2 build is tested", path);
        return;
    }
    /* Sanitizers cost time, memory and stack. Limits are judged on the plain build. */
    subject.name = xstrdup(path);
    subject.limits.cpu *= 3;
    subject.limits.wall *= 2;
    subject.limits.memory = limits.memory * 4 + 1024 * MIB;
    subject.limits.stack *= 16;
    add_started(subjects, subject);
}

void subjects_add_program(struct subjects *subjects, const char *path,
                          const struct program_options *options)
{
    bool is_java = ends_with(path, ".java"), is_native = is_c_or_cpp(path);
    struct subject subject = {.name = xstrdup(path), .limits = limits_for(options, is_java)};
    subject.counts_blocks = options->count_blocks && is_native;
    subject.argv = build_program(path, options, &subject.limits,
                                 subject.counts_blocks ? BUILD_COUNTING : BUILD_PLAIN);
    /* Java's limit is on its heap. The virtual machine's own needs come on top. */
    subject.limits.memory += is_java ? 192 * MIB : 0;
    add_started(subjects, subject);
    if (options->sanitize && is_native)
        add_sanitized(subjects, path, subject.limits, options);
}

void subjects_add_command(struct subjects *subjects, const char *command,
                          const struct program_options *options)
{
    add_started(subjects, (struct subject){.name = xstrdup(command),
                                           .argv = argv_of("/bin/sh", "-c", command, NULL),
                                           .is_command = true,
                                           .limits = limits_for(options, false)});
}

void subjects_free(struct subjects *subjects)
{
    for (size_t i = 0; i < subjects->count; i++) {
        free(subjects->subject[i].name);
        argv_free(subjects->subject[i].argv);
    }
    free(subjects->subject);
    *subjects = (struct subjects){0};
}

struct outcome subject_run(const struct subject *subject, const struct buffer *input,
                           struct limits limits, char **stray_file)
{
    /* Memory that is never freed is judged by its growth, not by the sanitizer. */
    static char asan[] = "ASAN_OPTIONS=detect_leaks=0:color=never:handle_abort=1";
    static char ubsan[] = "UBSAN_OPTIONS=print_stacktrace=1:color=never";
    char *const sanitizer_settings[] = {asan, ubsan, NULL};
    char *folder = xformat("%s/run-%d", temp_folder(), (int)getpid());
    make_folder(folder);
    struct outcome outcome = process_run(&(struct process){
        .argv = subject->argv,
        .folder = subject->is_command ? NULL : folder,
        .input = input,
        .environment = subject->is_sanitized ? sanitizer_settings : NULL,
        .limits = limits,
    });
    if (rmdir(folder) != 0) {
        struct names left = list_folder(folder);
        if (stray_file && left.count > 0)
            *stray_file = xstrdup(left.name[0]);
        names_free(&left);
        remove_tree(folder);
    }
    free(folder);
    return outcome;
}

void add_subject_arguments(struct buffer *out, const struct subject *subject)
{
    bool looks_like_flag = subject->name[0] == '-';
    buffer_puts(out, subject->solver       ? "--solver "
                     : subject->is_command ? "--cmd "
                     : looks_like_flag     ? "./"
                                           : "");
    add_shell_word(out, subject->name);
}
