#include "run/build.h"

#include "core/assets.h"
#include "core/files.h"
#include "core/text.h"
#include "run/child.h"
#include "run/host.h"
#include "run/java.h"
#include "run/process.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct compilation {
    const char *path; /* as the user gave it, for messages */
    char *source;     /* the same, but never mistaken for a flag */
    char *absolute, *folder;
    const char *flags;
    struct names words; /* the compiler's command line */
};

static void add_word(struct compilation *build, const char *word)
{
    APPEND(build->words.name, build->words.count, xstrdup(word));
}

/* Splits at spaces, as make does with CC and CFLAGS. No shell is involved. */
static void add_words(struct compilation *build, const char *text)
{
    while (*(text += strspn(text, " \t"))) {
        int length = (int)strcspn(text, " \t");
        APPEND(build->words.name, build->words.count, xformat("%.*s", length, text));
        text += length;
    }
}

static const char *tool(const char *chosen, const char *variable, const char *usual)
{
    const char *from_environment = getenv(variable);
    return chosen && *chosen                       ? chosen
           : from_environment && *from_environment ? from_environment
                                                   : usual;
}

static void show_message(struct outcome *outcome)
{
    read_descriptor(outcome->output, &outcome->errors);
    for (const char *line = buffer_text(&outcome->errors); *line;) {
        size_t length = strcspn(line, "\n");
        note("%.*s", (int)length, line);
        line += length + (line[length] == '\n');
    }
}

/* Adds what the compiler printed to `printed`, if that is not NULL. */
static bool compile(struct compilation *build, bool may_fail, struct buffer *printed)
{
    char *temp_setting = xformat("TMPDIR=%s", build->folder);
    char *const environment[] = {temp_setting, NULL};
    APPEND(build->words.name, build->words.count, NULL);
    struct outcome outcome = process_run(&(struct process){
        .argv = build->words.name, .environment = environment, .limits.wall = 300});
    if (outcome.ended.how == ENDED_UNSTARTED)
        die("%s needs %s, which cannot be run: %s", build->path, build->words.name[0],
            strerror(outcome.ended.code));
    bool built = outcome_is_success(&outcome);
    if (!built && !may_fail) {
        show_message(&outcome);
        die("%s does not build; --cc, --cxx and --flags choose the compiler and its flags",
            build->path);
    }
    if (printed)
        read_descriptor(outcome.output, printed);
    outcome_free(&outcome);
    free(temp_setting);
    return built;
}

static char **compile_to_executable(struct compilation *build, bool may_fail)
{
    require_executable_temp_folder();
    char *executable = xformat("%s/program", build->folder);
    add_words(build, build->flags);
    add_word(build, "-o");
    add_word(build, executable);
    char **argv = compile(build, may_fail, NULL) ? argv_of(executable, NULL) : NULL;
    free(executable);
    return argv;
}

/* Compiled apart, so that it does not count itself: not every compiler heeds an attribute for that.
 */
static void add_block_counter(struct compilation *build, const char *compiler)
{
    const struct asset *source = asset_named("count_blocks.c");
    char *path = xformat("%s/count_blocks.c", build->folder),
         *object = xformat("%s/count_blocks.o", build->folder);
    struct compilation counter = {.path = "the counter of basic blocks", .folder = build->folder};
    write_file(path, source->text, source->length);
    add_words(&counter, compiler);
    add_words(&counter, build->flags);
    add_words(&counter, "-O2 -w -c -o");
    add_word(&counter, object);
    add_word(&counter, path);
    compile(&counter, false, NULL);
    add_word(build, "-fsanitize-coverage=trace-pc");
    add_word(build, object);
    names_free(&counter.words);
    free(object);
    free(path);
}

static char **build_native(struct compilation *build, const struct toolchain *toolchain,
                           enum build kind)
{
    bool is_c = ends_with(build->path, ".c");
    const char *compiler =
        is_c ? tool(toolchain->cc, "CC", "cc") : tool(toolchain->cxx, "CXX", "c++");
    add_words(build, compiler);
    /* Judges define ONLINE_JUDGE, and many programs read a local file without it. */
    add_words(build, "-DONLINE_JUDGE");
    add_words(build, kind != BUILD_SANITIZED
                         ? "-O2"
                         : "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all");
    if (kind == BUILD_COUNTING)
        add_block_counter(build, compiler);
    add_word(build, build->source);
    add_word(build, "-lm");
    return compile_to_executable(build, kind == BUILD_SANITIZED);
}

static char **build_rust(struct compilation *build)
{
    add_words(build, tool(NULL, "RUSTC", "rustc"));
    add_words(build, "-O --crate-name program");
    add_words(build, strstr(build->flags, "--edition") ? "" : "--edition 2021");
    add_word(build, build->source);
    return compile_to_executable(build, false);
}

/* javac wants a public class in a file of its name, so the source is copied to one. */
static char **build_java(struct compilation *build, const struct limits *limits)
{
    struct buffer text = {0};
    struct error error;
    if (!read_file(build->path, &text, &error))
        die_with(&error);
    struct java_names names = java_names_in(buffer_text(&text));
    char *copy = xformat("%s/%s.java", build->folder, names.file);
    write_file(copy, text.data, text.length);
    add_words(build, "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding ISO-8859-1 -d");
    add_word(build, build->folder);
    add_words(build, build->flags);
    add_word(build, copy);
    compile(build, false, NULL);
    char *heap = xformat("-Xmx%" PRIu64 "k", limits->memory >> 10);
    /* A judge runs plain java, whose stack is far smaller than a native program's. */
    char *stack =
        limits->stack ? xformat("-Xss%" PRIu64 "k", limits->stack >> 10) : xstrdup("-Xss0");
    char **argv =
        argv_of("java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xms8m",
                heap, stack, "-DONLINE_JUDGE=true", "-cp", build->folder, names.main, NULL);
    free(heap);
    free(stack);
    free(copy);
    buffer_free(&text);
    return argv;
}

/* Checks the syntax, and learns the real interpreter: a version manager's shim is slow to start. */
static char **build_python(struct compilation *build)
{
    add_words(build, tool(NULL, "PYTHON", "python3"));
    add_word(build, "-c");
    add_word(build, "import sys; sys.tracebacklimit = 0; path = sys.argv[1];"
                    "compile(open(path, 'rb').read(), path, 'exec');"
                    "sys.stdout.write(sys.executable)");
    add_word(build, build->source);
    struct buffer interpreter = {0};
    compile(build, false, &interpreter);
    char **argv = argv_of(buffer_text(&interpreter), "-B", build->absolute, NULL);
    buffer_free(&interpreter);
    return argv;
}

bool is_c_or_cpp(const char *path)
{
    return ends_with(path, ".c") || ends_with(path, ".cpp") || ends_with(path, ".cc") ||
           ends_with(path, ".cxx");
}

/* Symbolic links are not resolved: some programs depend on argv[0]. */
static char *absolute_path(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        die("cannot open the program %s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        die("the program %s is not a file", path);
    if (path[0] == '/')
        return xstrdup(path);
    char *here = getcwd(NULL, 0);
    if (!here)
        die("cannot find the current folder: %s", strerror(errno));
    char *absolute = xformat("%s/%s", here, path);
    free(here);
    return absolute;
}

char **build_program(const char *path, const struct toolchain *toolchain,
                     const struct limits *limits, enum build kind)
{
    struct compilation build = {
        .path = path,
        .absolute = absolute_path(path),
        .source = xformat("%s%s", path[0] == '-' || path[0] == '@' ? "./" : "", path),
        .folder = make_staging_folder(temp_folder()),
        .flags = toolchain->flags ? toolchain->flags : "",
    };
    char **argv = NULL;
    if (is_c_or_cpp(path))
        argv = build_native(&build, toolchain, kind);
    else if (ends_with(path, ".rs"))
        argv = build_rust(&build);
    else if (ends_with(path, ".java"))
        argv = build_java(&build, limits);
    else if (ends_with(path, ".py"))
        argv = build_python(&build);
    else if (access(path, X_OK) == 0)
        argv = argv_of(build.absolute, NULL);
    else
        die("%s is neither executable nor a .c, .cpp, .cc, .java, .py or .rs file", path);
    names_free(&build.words);
    free(build.absolute);
    free(build.source);
    free(build.folder);
    return argv;
}
