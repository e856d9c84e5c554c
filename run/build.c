#include "run/build.h"

#include "core/assets.h"
#include "core/text.h"
#include "run/java.h"
#include "run/process.h"
#include "run/source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

void add_program_compiler(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    add_compiler(compilation);
    if (is_rust(subject->source)) {
        add_words(compilation, "-C opt-level=3 --crate-name program");
        return;
    }
    /* Judges define ONLINE_JUDGE, and many programs read a local file without it. */
    add_word(compilation, "-DONLINE_JUDGE");
    add_words(compilation, subject->build == BUILD_SANITIZED ? SANITIZER_FLAGS : "-O2");
}

/* Compiled apart, so that it does not count itself: not every compiler heeds an attribute for that.
 */
static void compile_block_counter(struct compilation *compilation)
{
    write_asset_in(compilation->folder, "count_blocks.c", "count_blocks.c");
    add_compiler(compilation);
    add_words(compilation, "-O2 -w -c");
    add_path_word(compilation, "", "count_blocks.c");
    free(compile_to(compilation, "count_blocks.o", false));
}

static char **build_native(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    if (subject->build == BUILD_COUNTING)
        compile_block_counter(compilation);
    add_program_compiler(compilation);
    if (subject->build == BUILD_COUNTING) {
        add_word(compilation, "-fsanitize-coverage=trace-pc");
        add_path_word(compilation, "", "count_blocks.o");
    }
    add_word(compilation, subject->source);
    add_word(compilation, "-lm");
    char *executable = compile_to(compilation, "program", true);
    char **argv = executable ? argv_of(executable, NULL) : NULL;
    free(executable);
    return argv;
}

/* javac wants a public class in a file of its name, so the source is copied to one. */
static char **build_java(struct compilation *compilation, const struct limits *limits)
{
    struct buffer text = {0};
    struct error error;
    if (!read_file(compilation->subject->source, &text, &error))
        die_with(&error);
    struct java_names names = java_names_in(buffer_text(&text));
    char *copy = xformat("%s/%s.java", compilation->folder, names.file);
    write_file(copy, text.data, text.length);
    add_words(compilation,
              "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding ISO-8859-1 -d");
    add_word(compilation, compilation->folder);
    add_user_flags(compilation);
    add_word(compilation, copy);
    bool built = compile(compilation, true, NULL);
    char *heap = xformat("-Xmx%" PRIu64 "k", limits->memory >> 10);
    /* Zero is the JVM's own size, as on a judge, and far less than a native program's. */
    char *stack = xformat("-Xss%" PRIu64 "k", limits->stack >> 10);
    char **argv = !built ? NULL
                         : argv_of("java", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                                   "-XX:-UsePerfData", "-Xms8m", heap, stack, "-DONLINE_JUDGE=true",
                                   "-cp", compilation->folder, names.main, NULL);
    free(heap);
    free(stack);
    free(copy);
    buffer_free(&text);
    return argv;
}

/* Checks the syntax, and learns the real interpreter: a version manager's shim is slow to start. */
static char **build_python(struct compilation *compilation, const char *absolute)
{
    add_tool(compilation, NULL, "PYTHON", "python3");
    add_word(compilation, "-c");
    add_word(compilation, "import sys; sys.tracebacklimit = 0; path = sys.argv[1];"
                          "compile(open(path, 'rb').read(), path, 'exec');"
                          "sys.stdout.write(sys.executable)");
    add_word(compilation, compilation->subject->source);
    struct buffer interpreter = {0};
    bool built = compile(compilation, true, &interpreter);
    char **argv = built ? argv_of(buffer_text(&interpreter), "-B", absolute, NULL) : NULL;
    buffer_free(&interpreter);
    return argv;
}

void build_program(struct subject *subject, const struct limits *for_java)
{
    struct compilation compilation = compilation_for(subject);
    const char *source = subject->source;
    char *absolute = absolute_path(source), **argv = NULL;
    if (is_c_or_cpp(source) || is_rust(source))
        argv = build_native(&compilation);
    else if (ends_with(source, ".java"))
        argv = build_java(&compilation, for_java);
    else if (ends_with(source, ".py"))
        argv = build_python(&compilation, absolute);
    else if (access(source, X_OK) == 0)
        argv = argv_of(absolute, NULL);
    else
        die("%s is neither executable nor a .c, .cpp, .cc, .java, .py or .rs file", subject->name);
    subject->argv = argv;
    if (!argv) {
        subject->build_error = xstrdup(compilation.failure);
        subject->is_unjudged = compilation.is_trouble;
    }
    if (!argv && subject->build != BUILD_SANITIZED)
        show_failure(&compilation);
    compilation_free(&compilation);
    free(absolute);
}
