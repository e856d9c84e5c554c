#include "run/compiler.h"

#include "core/text.h"
#include "run/child.h"
#include "run/host.h"
#include "run/process.h"
#include "run/source.h"

#include <stdlib.h>
#include <string.h>

struct compilation compilation_for(const struct subject *subject)
{
    return (struct compilation){.subject = subject, .folder = make_staging_folder(temp_folder())};
}

void compilation_free(struct compilation *compilation)
{
    names_free(&compilation->words);
    buffer_free(&compilation->said);
    free(compilation->failure);
    free(compilation->folder);
}

void add_word(struct compilation *compilation, const char *word)
{
    APPEND(compilation->words.name, compilation->words.count, xstrdup(word));
}

void add_words(struct compilation *compilation, const char *text)
{
    while (*(text += strspn(text, " \t"))) {
        int length = (int)strcspn(text, " \t");
        APPEND(compilation->words.name, compilation->words.count, xformat("%.*s", length, text));
        text += length;
    }
}

void add_path_word(struct compilation *compilation, const char *prefix, const char *name)
{
    APPEND(compilation->words.name, compilation->words.count,
           xformat("%s%s/%s", prefix, compilation->folder, name));
}

void add_tool(struct compilation *compilation, const char *chosen, const char *variable,
              const char *usual)
{
    const char *from_environment = getenv(variable);
    add_words(compilation, chosen && *chosen                       ? chosen
                           : from_environment && *from_environment ? from_environment
                                                                   : usual);
}

void add_compiler(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    if (is_rust(subject->source))
        add_tool(compilation, subject->toolchain.rustc, "RUSTC", "rustc");
    else if (ends_with(subject->source, ".c"))
        add_tool(compilation, subject->toolchain.cc, "CC", "cc");
    else
        add_tool(compilation, subject->toolchain.cxx, "CXX", "c++");
    const char *flags = subject->toolchain.flags;
    if (is_rust(subject->source) && !(flags && strstr(flags, "--edition")))
        add_words(compilation, "--edition 2021");
}

void add_user_flags(struct compilation *compilation)
{
    const char *flags = compilation->subject->toolchain.flags;
    add_words(compilation, flags ? flags : "");
}

/* Returns the first line that holds one of the phrases, or NULL. Quoted source is indented. */
static char *first_line_with(const char *text, const char *const *phrases, size_t count)
{
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        for (size_t i = 0; i < count && *text != ' '; i++)
            if (memmem(text, length, phrases[i], strlen(phrases[i])))
                return xformat("%.*s", (int)length, text);
    }
    return NULL;
}

static void find_cause(struct compilation *compilation, struct ended ended)
{
    static const char *const troubles[] = {
        "No space left on device", "Disk quota exceeded",     "Cannot allocate memory",
        "out of memory",           "memory exhausted",        "Resource temporarily unavailable",
        "Too many open files",     "cannot execute",          "Killed signal",
        "internal compiler error", "initialization of VM",    "insufficient memory for the Java",
        "linker `cc` not found",   "File size limit exceeded"};
    static const char *const errors[] = {"error:", "error[", "Error:", "undefined reference",
                                         "multiple definition"};
    const char *tool = compilation->words.name[0], *said = buffer_text(&compilation->said);
    char *trouble = NULL;
    if (ended.how == ENDED_UNSTARTED)
        trouble = xformat("needs %s, which cannot be run: %s", tool, strerror(ended.code));
    else if (ended.how != ENDED_EXIT)
        trouble = xformat("needs %s, which was stopped before it finished", tool);
    else if (ended.code == 126 || ended.code == 127 || !*said)
        trouble = xformat("needs %s, which failed with status %d", tool, ended.code);
    char *line = trouble ? NULL : first_line_with(said, troubles, COUNT_OF(troubles));
    if (line)
        trouble = xformat("cannot be built here: %s", line);
    free(line);
    compilation->is_trouble = trouble != NULL;
    compilation->failure = trouble ? trouble : first_line_with(said, errors, COUNT_OF(errors));
    if (!compilation->failure)
        compilation->failure = xformat("%.*s", (int)strcspn(said, "\n"), said);
}

void show_failure(struct compilation *compilation)
{
    const char *name = compilation->subject->name;
    for (const char *line = buffer_text(&compilation->said); *line;) {
        size_t length = strcspn(line, "\n");
        note("%.*s", (int)length, line);
        line += length + (line[length] == '\n');
    }
    if (compilation->is_trouble)
        note("mazebench: %s %s", name, compilation->failure);
    else
        note("mazebench: %s does not build; --cc, --cxx and --flags choose the compiler and its "
             "flags",
             name);
}

bool compile(struct compilation *compilation, bool may_fail, struct buffer *printed)
{
    char *temp_setting = xformat("TMPDIR=%s", compilation->folder);
    char *const environment[] = {temp_setting, NULL};
    APPEND(compilation->words.name, compilation->words.count, NULL);
    struct outcome outcome = process_run(&(struct process){
        .argv = compilation->words.name, .environment = environment, .limits.wall = 300});
    bool built = outcome_is_success(&outcome);
    compilation->said.length = 0;
    buffer_puts(&compilation->said, buffer_text(&outcome.errors));
    free(compilation->failure);
    compilation->failure = NULL;
    if (!built) {
        exit_if_interrupted();
        read_descriptor(outcome.output, &compilation->said);
        find_cause(compilation, outcome.ended);
    }
    if (!built && !may_fail) {
        show_failure(compilation);
        exit(trouble_status());
    }
    if (printed)
        read_descriptor(outcome.output, printed);
    names_free(&compilation->words);
    outcome_free(&outcome);
    free(temp_setting);
    return built;
}

char *compile_to(struct compilation *compilation, const char *name, bool may_fail)
{
    require_executable_temp_folder();
    add_user_flags(compilation);
    add_word(compilation, "-o");
    add_path_word(compilation, "", name);
    return compile(compilation, may_fail, NULL) ? xformat("%s/%s", compilation->folder, name)
                                                : NULL;
}
