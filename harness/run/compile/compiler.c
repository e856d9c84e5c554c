#include "run/compile/compile.h"

struct compilation compilation_for(const struct subject *subject)
{
    const struct sandbox *sandbox = subject->toolchain.sandbox;
    char *folder = make_staging_folder(sandbox ? sandbox->folder : temp_folder());
    return (struct compilation){subject, .folder = folder};
}

void compilation_free(struct compilation *compilation)
{
    names_free(&compilation->words);
    FREE_ALL(compilation->said.data, compilation->trouble, compilation->folder);
}

void add_word(struct compilation *compilation, const char *word)
{
    names_add(&compilation->words, xstrdup(word));
}

void add_words(struct compilation *compilation, const char *text)
{
    AUTO_NAMES words = split_at(text, " \t");
    names_add_all(&compilation->words, &words);
}

void add_template(struct compilation *compilation, const char *text)
{
    AUTO_NAMES words = split_at(text, " ");
    FOR_EACH (word, words.name, words.count)
        names_add(&compilation->words, fill_blanks(*word, ARGV("{folder}", compilation->folder)));
}

void add_path_word(struct compilation *compilation, const char *prefix, const char *name)
{
    names_add(&compilation->words, xformat("%s%s/%s", prefix, compilation->folder, name));
}

void add_tool(struct compilation *compilation, const char *chosen, const char *variable,
              const char *usual)
{
    const char *from_environment = variable ? getenv(variable) : NULL;
    add_words(compilation, chosen && *chosen                       ? chosen
                           : from_environment && *from_environment ? from_environment
                                                                   : usual);
}

static const struct language *language_of_subject(const struct subject *subject)
{
    return subject->language ? subject->language : language_of(subject->source);
}

const char *flags_for(const struct toolchain *toolchain, const struct language *language)
{
    const char *own = toolchain->flags_of[language - languages];
    return own ? own : toolchain->flags ? toolchain->flags : "";
}

const char *user_flags(const struct subject *subject)
{
    return flags_for(&subject->toolchain, language_of_subject(subject));
}

void add_bare_compiler(struct compilation *compilation)
{
    const struct toolchain *toolchain = &compilation->subject->toolchain;
    const struct language *language = language_of_subject(compilation->subject);
    const char *const chosen[LANGUAGE_COUNT] = {[LANGUAGE_C] = toolchain->cc,
                                                [LANGUAGE_CPP] = toolchain->cxx,
                                                [LANGUAGE_RUST] = toolchain->rustc};
    if (toolchain->sandbox && toolchain->sandbox->tool)
        add_word(compilation, toolchain->sandbox->tool);
    else
        add_tool(compilation, chosen[language - languages], language->variable, language->tool);
}

void add_compiler(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    add_bare_compiler(compilation);
    if (is_rust(subject->source) && !strstr(user_flags(subject), "--edition"))
        add_word(compilation, subject->standard ? subject->standard : USUAL_EDITION);
    else if (!is_rust(subject->source) && subject->standard)
        add_word(compilation, subject->standard);
}

void add_user_flags(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    AUTO_NAMES own = subject->is_folder ? folder_flags(subject->source) : (struct names){0};
    names_add_all(&compilation->words, &own);
    add_words(compilation, user_flags(subject));
}

/* Returns the first line that holds one of the phrases, or NULL. Quoted source is indented. */
static char *first_line_with(const char *text, const char *const *phrases, size_t count)
{
    AUTO_NAMES lines = lines_of(text);
    char **line =
        FIRST_OF(at, lines.name, lines.count, **at != ' ' && find_any(*at, phrases, count));
    return line ? xstrdup(*line) : NULL;
}

static char *find_trouble(const char *tool, struct ended ended, const char *said)
{
    if (ended.how == ENDED_UNSTARTED)
        return xformat("needs %s, which cannot be run: %s", tool, strerror(ended.code));
    if (ended.how != ENDED_EXIT)
        return xformat("needs %s, which was stopped before it finished", tool);
    if (ended.code == 126 || ended.code == 127 || !*said)
        return xformat("needs %s, which failed with status %d", tool, ended.code);
    /* Go words the system's errors in lower case. */
    AUTO char *line = first_line_with(
        said, PHRASES("o space left on device", "isk quota exceeded", "annot allocate memory",
                      "out of memory allocating", "memory exhausted",
                      "esource temporarily unavailable", "oo many open files",
                      "error: cannot execute", "Killed signal", "internal compiler error",
                      "initialization of VM", "insufficient memory for the Java",
                      "linker `cc` not found", "File size limit exceeded",
                      "error: unrecognized command", "error: unknown argument",
                      "error: invalid flag", "cannot find -l", "initialize build cache",
                      "build cache is required", "error: rustup", "error: Unrecognized option",
                      "flag provided but not defined", "Illegal parameter"));
    return line ? xformat("cannot be built here: %s", line) : NULL;
}

char *first_error_in(const char *said)
{
    char *line = first_line_with(said, PHRASES("error:", "error[", "Error:", "Fatal:", ".go:",
                                               "undefined reference", "multiple definition"));
    return line ? line : xformat("%.*s", (int)strcspn(said, "\n"), said);
}

void show_failure(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    AUTO_NAMES lines = lines_of(buffer_text(&compilation->said));
    for (size_t i = 0; i < lines.count; i++)
        note("%s", lines.name[i]);
    /* In a sandbox it is a student's, who reads this and has no say in the flags. */
    bool has_choice = is_c_or_cpp(subject->source) && !subject->toolchain.takes_no_flags &&
                      !subject->toolchain.sandbox;
    if (compilation->trouble)
        note("mazebench: %s %s", subject->name, compilation->trouble);
    else
        note("mazebench: %s does not build%s", subject->name,
             has_choice ? "; --cc, --cxx and --flags choose the compiler and its flags" : "");
}

bool compile(struct compilation *compilation, bool may_fail, struct buffer *printed)
{
    AUTO char *temp_setting = xformat("TMPDIR=%s", compilation->folder);
    /* Messages are read in English, javac needs UTF-8 for names, and Go must fetch no modules. */
    char *const *environment =
        ARGV(temp_setting, "LC_ALL=C.UTF-8", "LANGUAGE=C", "GO111MODULE=off");
    names_add(&compilation->words, NULL);
    struct process process = {.argv = compilation->words.name,
                              .environment = environment,
                              .limits.wall = 300,
                              .sandbox = compilation->subject->toolchain.sandbox,
                              .scratch = compilation->folder,
                              .is_compiler = true};
    AUTO_OUTCOME outcome = process_run(&process);
    bool built = outcome_is_success(&outcome);
    compilation->said.length = 0;
    buffer_puts(&compilation->said, buffer_text(&outcome.errors));
    free(compilation->trouble);
    compilation->trouble = NULL;
    if (!built) {
        exit_if_interrupted();
        read_descriptor(outcome.output, &compilation->said);
        compilation->trouble =
            find_trouble(*process.argv, outcome.ended, buffer_text(&compilation->said));
    }
    if (!built && !may_fail) {
        show_failure(compilation);
        exit(trouble_status());
    }
    if (printed)
        read_descriptor(outcome.output, printed);
    names_free(&compilation->words);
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
