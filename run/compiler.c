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

static void show_message(struct outcome *outcome)
{
    read_descriptor(outcome->output, &outcome->errors);
    for (const char *line = buffer_text(&outcome->errors); *line;) {
        size_t length = strcspn(line, "\n");
        note("%.*s", (int)length, line);
        line += length + (line[length] == '\n');
    }
}

bool compile(struct compilation *compilation, bool may_fail, struct buffer *printed)
{
    const char *name = compilation->subject->name;
    char *temp_setting = xformat("TMPDIR=%s", compilation->folder);
    char *const environment[] = {temp_setting, NULL};
    APPEND(compilation->words.name, compilation->words.count, NULL);
    struct outcome outcome = process_run(&(struct process){
        .argv = compilation->words.name, .environment = environment, .limits.wall = 300});
    if (outcome.ended.how == ENDED_UNSTARTED)
        die("%s needs %s, which cannot be run: %s", name, compilation->words.name[0],
            strerror(outcome.ended.code));
    bool built = outcome_is_success(&outcome);
    if (!built && !may_fail) {
        exit_if_interrupted();
        show_message(&outcome);
        die("%s does not build; --cc, --cxx and --flags choose the compiler and its flags", name);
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
