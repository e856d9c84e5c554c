#include "run/compile/build.h"

#include "core/assets.h"
#include "core/text.h"
#include "run/compile/encoding.h"
#include "run/compile/java.h"
#include "run/compile/old_source.h"
#include "run/compile/source.h"
#include "run/process/host.h"
#include "run/process/process.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One program's build, with the text for each {blank} of its language's commands. */
struct job {
    struct compilation compilation;
    struct subject *subject;
    const struct limits *for_machine;
    struct buffer text; /* of the user's file */
    bool was_recoded;   /* so most tools would refuse the file itself */
    char *copy;         /* to compile in its place, or NULL */
    struct java_names java;
    struct buffer printed;
};

static void fill_blank(struct buffer *word, const char *blank, struct job *job)
{
    char *absolute = absolute_path(job->copy ? job->copy : job->subject->source);
    if (strncmp(blank, "{source}", 8) == 0)
        buffer_puts(word, job->copy ? job->copy : job->subject->source);
    else if (strncmp(blank, "{absolute}", 10) == 0)
        buffer_puts(word, absolute);
    else if (strncmp(blank, "{folder}", 8) == 0)
        buffer_puts(word, job->compilation.folder);
    else if (strncmp(blank, "{printed}", 9) == 0)
        buffer_puts(word, buffer_text(&job->printed));
    else if (strncmp(blank, "{main}", 6) == 0)
        buffer_puts(word, job->java.main);
    else if (strncmp(blank, "{heap}", 6) == 0)
        buffer_printf(word, "%" PRIu64, (job->for_machine->memory + MIB - 1) / MIB);
    else
        buffer_printf(word, "%" PRIu64, job->for_machine->stack >> 10);
    free(absolute);
}

static void add_command(struct job *job, const char *command)
{
    for (const char *at = command; *at; at += *at == ' ') {
        struct buffer word = {0};
        if (strncmp(at, "{flags}", 7) == 0) {
            add_user_flags(&job->compilation);
            at += 7;
            continue;
        }
        for (; *at && *at != ' '; at = *at == '{' ? strchr(at, '}') + 1 : at + 1) {
            if (*at == '{')
                fill_blank(&word, at, job);
            else
                buffer_add(&word, at, 1);
        }
        add_word(&job->compilation, buffer_text(&word));
        buffer_free(&word);
    }
}

static char **argv_for(struct job *job, const char *command)
{
    struct names *words = &job->compilation.words;
    add_command(job, command);
    names_add(words, NULL);
    char **argv = words->name;
    *words = (struct names){0};
    return argv;
}

void add_program_compiler(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    add_compiler(compilation);
    add_words(compilation, subject->language->options);
    add_words(compilation, subject->build == BUILD_SANITIZED ? SANITIZER_FLAGS : "");
    if (!subject->old_flags)
        return;
    /* The copy includes what lies beside the user's file. */
    char *beside = parent_of(subject->written);
    add_words(compilation, subject->old_flags);
    add_word(compilation, "-iquote");
    add_word(compilation, beside);
    free(beside);
}

/* Compiled apart, so that it does not count itself: not every compiler has a way to say so.
 */
static void compile_block_counter(struct compilation *compilation)
{
    write_asset_in(compilation->folder, "count_blocks.c", "count_blocks.c");
    add_compiler(compilation);
    add_words(compilation, "-O2 -w -c");
    add_path_word(compilation, "", "count_blocks.c");
    free(compile_to(compilation, "count_blocks.o", false));
}

static bool run_compiler(struct job *job)
{
    struct compilation *compilation = &job->compilation;
    const struct subject *subject = job->subject;
    const char *flags = subject->toolchain.flags;
    if (subject->build == BUILD_COUNTING)
        compile_block_counter(compilation);
    add_program_compiler(compilation);
    if (subject->build == BUILD_COUNTING) {
        add_words(compilation, "-fsanitize-coverage=trace-pc -Xlinker");
        add_path_word(compilation, "", "count_blocks.o");
    } else if (subject->build == BUILD_SANITIZED && strstr(buffer_text(&job->text), "gets")) {
        write_asset_in(compilation->folder, "sanitizer_gets.c", "sanitizer_gets.c");
        add_path_word(compilation, "", "sanitizer_gets.c");
    } else if (is_c_or_cpp(subject->source) && !(flags && strstr(flags, "-Werror"))) {
        add_words(compilation, "-Wuninitialized -Warray-bounds -Wformat"); /* they explain faults */
    }
    add_command(job, subject->language->build);
    return compile(compilation, true, &job->printed);
}

/* Returns its path. */
static char *write_copy(struct job *job, const char *name, const struct buffer *text)
{
    write_in(job->compilation.folder, name, text);
    return xformat("%s/%s", job->compilation.folder, name);
}

/* javac wants a public class in a file of its name, go refuses many names, and node an extension in
 * upper case. A script takes its modules and settings from the folder that it is in. */
static void copy_if_needed(struct job *job)
{
    struct subject *subject = job->subject;
    bool moves_script = subject->is_apart || job->was_recoded;
    char *name = NULL;
    if (subject->language == &languages[LANGUAGE_JAVA]) {
        job->java = java_names_in(buffer_text(&job->text));
        name = xformat("%s.java", job->java.file);
    } else if (subject->language == &languages[LANGUAGE_GO]) {
        name = xstrdup("program.go");
    } else if (subject->language == &languages[LANGUAGE_JAVASCRIPT] &&
               !ends_with(subject->written, "js")) {
        name = xstrdup(strcasestr(subject->written, ".mjs") ? "program.mjs" : "program.cjs");
    } else if (subject->language == &languages[LANGUAGE_JAVASCRIPT] && moves_script) {
        name = xformat("program%s", strrchr(subject->written, '.'));
    } else if (subject->language == &languages[LANGUAGE_PYTHON] && moves_script) {
        name = xstrdup("program.py");
    }
    const char *slash = strrchr(subject->written, '/');
    free(job->copy);
    free(subject->traced_name);
    job->copy = name ? write_copy(job, name, &job->text) : NULL;
    subject->traced_name = name ? name : xstrdup(slash ? slash + 1 : subject->written);
}

/* The compiler's message must name the user's file, and not its copy. */
static void name_the_original(struct job *job, struct buffer *said)
{
    struct buffer renamed = {0};
    char *ending =
        xformat("%s/%s", strrchr(job->compilation.folder, '/') + 1, job->subject->traced_name);
    for (const char *line = buffer_text(said), *end = NULL; *line; line = end) {
        end = strchrnul(line, '\n');
        end += *end == '\n';
        const char *found = memmem(line, (size_t)(end - line), ending, strlen(ending));
        buffer_puts(&renamed, found ? job->subject->written : "");
        line = found ? found + strlen(ending) : line;
        buffer_add(&renamed, line, (size_t)(end - line));
    }
    buffer_free(said);
    *said = renamed;
    free(ending);
}

static void use_source(struct subject *subject, char *path, const char *old_flags)
{
    free(subject->source);
    subject->source = path;
    subject->old_flags = old_flags;
}

/* Each round fixes what the last one's errors show. If it fails, the subject is as it was. */
static bool build_as_old(struct job *job, const char *first_errors)
{
    struct subject *subject = job->subject;
    bool is_c = subject->language == &languages[LANGUAGE_C], built = false;
    struct old_source *old = old_source_open(buffer_text(&job->text), subject->written, is_c);
    const char *errors = first_errors, *flags = NULL;
    while (!built && !job->compilation.trouble && (flags = old_source_next_try(old, errors))) {
        struct buffer text = old_source_text(old);
        use_source(subject, write_copy(job, is_c ? "old.c" : "old.cpp", &text), flags);
        buffer_free(&text);
        built = run_compiler(job);
        errors = buffer_text(&job->compilation.said);
    }
    struct compilation first = {0};
    buffer_puts(&first.said, first_errors);
    char *first_error = failure_of(&first);
    if (built)
        old_source_explain(old, subject->name, first_error);
    else
        use_source(subject, xstrdup(subject->written), NULL);
    free(first_error);
    compilation_free(&first);
    old_source_close(old);
    return built;
}

/* A habit that compiles can still spoil the output or the exit status. */
static bool has_silent_habit(struct job *job)
{
    struct buffer program = {0};
    char *path = xformat("%s/program", job->compilation.folder);
    const char *text = buffer_text(&job->text);
    /* The source alone may hold the format in a comment, or for Windows only. */
    bool has_i64 = strstr(text, "I64") && read_file(path, &program, &(struct error){""}) &&
                   holds_i64_format(program.data, program.length);
    buffer_free(&program);
    free(path);
    return has_i64 || has_void_main(text);
}

/* After a failure, the compilation holds the first build's message. */
static bool build_c_or_cpp(struct job *job)
{
    struct subject *subject = job->subject;
    struct compilation *compilation = &job->compilation;
    bool built = run_compiler(job);
    if (compilation->trouble || (built && !has_silent_habit(job)))
        return built;
    char *first_errors = xstrdup(buffer_text(&compilation->said));
    if (!built && ends_with(subject->written, ".C")) {
        subject->language = &languages[LANGUAGE_C];
        if (!(built = run_compiler(job)))
            subject->language = &languages[LANGUAGE_CPP];
    }
    bool is_done =
        (built && !has_silent_habit(job)) || build_as_old(job, built ? "" : first_errors);
    if (!is_done && built) {
        note("warning: %s has void main() or %%I64d, which may fail here though the judge takes it",
             subject->name);
        is_done = run_compiler(job);
    } else if (!is_done && !compilation->trouble) {
        compilation->said.length = 0;
        buffer_puts(&compilation->said, first_errors);
    }
    free(first_errors);
    return is_done;
}

/* Bytes alone do not show a legacy encoding, so javac decides. Latin-1 keeps every ASCII byte as it
 * is. GB18030 is needed where javac then cannot split the text into tokens: for Chinese and Korean
 * names, and where a character's second byte is a backslash. */
static bool build_legacy_java(struct job *job)
{
    struct buffer chinese = {0}, *said = &job->compilation.said;
    buffer_add(&chinese, job->text.data, job->text.length);
    convert_from("ISO-8859-1", &job->text);
    copy_if_needed(job);
    bool built = run_compiler(job);
    bool is_garbled = text_has(said, "error: illegal ") || text_has(said, "error: unclosed ");
    if (!built && is_garbled && convert_from("GB18030", &chinese)) {
        job->text.length = 0;
        buffer_add(&job->text, chinese.data, chinese.length);
        copy_if_needed(job);
        built = run_compiler(job);
    }
    buffer_free(&chinese);
    return built;
}

static void prepare_folder(struct job *job)
{
    const struct language *language = job->subject->language;
    struct compilation *compilation = &job->compilation;
    read_file_or_die(job->subject->written, &job->text);
    job->was_recoded = drop_windows_marks(&job->text);
    if (strstr(language->run, "{folder}/program"))
        require_executable_temp_folder();
    add_words(compilation, language->helpers ? language->helpers : "");
    for (size_t i = 0; i < compilation->words.count; i++)
        write_asset_in(compilation->folder, compilation->words.name[i], compilation->words.name[i]);
    names_free(&compilation->words);
    copy_if_needed(job);
}

static void build_source(struct subject *subject, const struct limits *for_machine)
{
    struct job job = {compilation_for(subject), subject, .for_machine = for_machine};
    prepare_folder(&job);
    bool may_be_old = subject->build == BUILD_PLAIN && is_c_or_cpp(subject->source);
    bool is_legacy =
        subject->language == &languages[LANGUAGE_JAVA] && !is_utf8(buffer_text(&job.text));
    bool built = may_be_old  ? build_c_or_cpp(&job)
                 : is_legacy ? build_legacy_java(&job)
                             : run_compiler(&job);
    const struct language *language = subject->language;
    if (job.copy)
        name_the_original(&job, &job.compilation.said);
    if (built) {
        subject->argv = argv_for(&job, language->run);
        subject->sampled_argv =
            language->run_sampled ? argv_for(&job, language->run_sampled) : NULL;
        subject->warnings = xstrdup(buffer_text(&job.compilation.said));
    } else {
        subject->build_error = failure_of(&job.compilation);
        subject->is_unjudged = job.compilation.trouble != NULL;
    }
    if (!built && subject->build != BUILD_SANITIZED)
        show_failure(&job.compilation);
    compilation_free(&job.compilation);
    buffer_free(&job.text);
    buffer_free(&job.printed);
    free(job.copy);
}

void build_program(struct subject *subject, const struct limits *for_machine)
{
    if (subject->language) {
        build_source(subject, for_machine);
        return;
    }
    struct buffer known = {0};
    add_known_extensions(&known);
    if (access(subject->source, X_OK) != 0)
        die("%s is neither executable nor a %s file; for another language, give the command that "
            "runs it with --cmd",
            subject->name, buffer_text(&known));
    char *absolute = absolute_path(subject->source);
    subject->argv = argv_of(absolute, NULL);
    free(absolute);
    buffer_free(&known);
}
