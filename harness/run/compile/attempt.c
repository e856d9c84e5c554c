#include "run/compile/attempt.h"

/* Editors on Windows leave a byte-order mark, UTF-16, or a final Ctrl-Z. Only javac refuses UTF-8's
 * mark. */
static void add_source(struct attempt *attempt, const char *path)
{
    struct source_file file = {.written = path};
    or_die(read_file(path, &file.text, &fatal));
    file.was_recoded = begins_as_utf16(&file.text) || ends_with(buffer_text(&file.text), "\x1A");
    if (file.was_recoded || text_begins(&file.text, UTF8_MARK)) {
        file.text.length = 0;
        read_text(path, SIZE_MAX, &file.text, &(struct error){""});
        file.text.length -= ends_with(buffer_text(&file.text), "\x1A\n") ? 2 : 0;
    }
    APPEND(attempt->file, attempt->file_count, file);
}

struct attempt attempt_open(struct subject *subject, struct limits for_machine)
{
    const struct language *language = subject->language;
    struct attempt attempt = {compilation_for(subject), subject, .for_machine = for_machine};
    add_source(&attempt, subject->written);
    for (size_t i = 0; subject->companions && i < subject->companions->count; i++) {
        const char *path = subject->companions->name[i];
        bool fits = language_of(path) == language ||
                    (language == &languages[LANGUAGE_CPP] && is_c_or_cpp(path));
        if (fits && strstr(language->build, "{parts}") && access(path, R_OK) == 0)
            add_source(&attempt, path);
    }
    if (strstr(language->run, "{folder}/program"))
        require_executable_temp_folder();
    AUTO_NAMES helpers = split_at(language->helpers ? language->helpers : "", " ");
    FOR_EACH (helper, helpers.name, helpers.count)
        write_asset_in(attempt.compilation.folder, *helper, *helper);
    return attempt;
}

void attempt_close(struct attempt *attempt)
{
    FOR_EACH (file, attempt->file, attempt->file_count)
        FREE_ALL(file->text.data, file->copy);
    FREE_ALL(attempt->file, attempt->main_class, attempt->printed.data);
    compilation_free(&attempt->compilation);
}

void use_copy(struct attempt *attempt, struct source_file *file, const char *name,
              const struct buffer *text)
{
    char *path = xformat("%s/%s", attempt->compilation.folder, name);
    write_in(attempt->compilation.folder, name, text);
    free(file->copy);
    file->copy = path;
}

void use_source(struct attempt *attempt, const char *name, const struct buffer *text)
{
    write_in(attempt->compilation.folder, name, text);
    free(attempt->subject->source);
    attempt->subject->source = xformat("%s/%s", attempt->compilation.folder, name);
}

static char *filled_in(const char *word, struct attempt *attempt)
{
    const char *source = attempt->file->copy ? attempt->file->copy : attempt->subject->source;
    AUTO char *absolute = absolute_path(source);
    struct words heap = words_of("%" PRIu64, (attempt->for_machine.memory + MIB - 1) / MIB);
    struct words stack = words_of("%" PRIu64, attempt->for_machine.stack >> 10);
    return fill_blanks(word, ARGV("{source}", source, "{absolute}", absolute, "{folder}",
                                  attempt->compilation.folder, "{printed}",
                                  buffer_text(&attempt->printed), "{main}", attempt->main_class,
                                  "{heap}", heap.text, "{stack}", stack.text));
}

static void add_parts(struct attempt *attempt)
{
    FOR_EACH (file, attempt->file + 1, attempt->file_count - 1)
        if (file->is_joined)
            names_add(&attempt->compilation.words,
                      file->copy ? xstrdup(file->copy) : locate_source(file->written, "source"));
}

static void add_command(struct attempt *attempt, const char *command)
{
    AUTO_NAMES words = split_at(command, " ");
    FOR_EACH (word, words.name, words.count) {
        if (strcmp(*word, "{flags}") == 0)
            add_user_flags(&attempt->compilation);
        else if (strcmp(*word, "{parts}") == 0)
            add_parts(attempt);
        else
            names_add(&attempt->compilation.words, filled_in(*word, attempt));
    }
}

char **argv_for(struct attempt *attempt, const char *command)
{
    struct names *words = &attempt->compilation.words;
    add_command(attempt, command);
    names_add(words, NULL);
    char **argv = words->name;
    *words = (struct names){0};
    return argv;
}

static const char no_program[] = "error: the compiler made no program of it\n";

void add_program_compiler(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    add_compiler(compilation);
    add_words(compilation, subject->language->options);
    if (!is_c_or_cpp(subject->source))
        return;
    add_words(compilation, subject->build == BUILD_SANITIZED ? SANITIZER_FLAGS : "");
    add_words(compilation, subject->old_flags ? subject->old_flags : "");
    /* A copy includes what lies beside the user's file. */
    add_word(compilation, "-iquote");
    names_add(&compilation->words, parent_of(subject->written));
    if (subject->build == BUILD_PLAIN && exists_in(temp_folder(), PRECOMPILED))
        names_add(&compilation->words, xformat("-I%s/" PRECOMPILED, temp_folder()));
}

bool run_compiler(struct attempt *attempt)
{
    struct compilation *compilation = &attempt->compilation;
    const struct subject *subject = attempt->subject;
    bool is_counting = subject->build == BUILD_COUNTING;
    bool has_probe = is_counting || subject->build == BUILD_TRACED;
    if (has_probe) { /* compiled apart, since not every compiler can say not to watch it */
        write_asset_in(compilation->folder, is_counting ? "count_blocks.c" : "trace_calls.c",
                       "probe.c");
        add_compiler(compilation);
        add_template(compilation, "-O2 -w -c {folder}/probe.c");
        free(compile_to(compilation, "probe.o", false));
    }
    add_program_compiler(compilation);
    if (has_probe) {
        add_words(compilation, is_counting ? "-fsanitize-coverage=trace-pc"
                                           : "-O0 -no-pie -finstrument-functions");
        add_template(compilation, "-Xlinker {folder}/probe.o");
    } else if (subject->build == BUILD_SANITIZED && text_has(&attempt->file->text, "gets")) {
        write_asset_in(compilation->folder, "sanitizer_gets.c", "sanitizer_gets.c");
        add_template(compilation, "{folder}/sanitizer_gets.c");
    } else if (is_c_or_cpp(subject->source) && !strstr(user_flags(subject), "-Werror")) {
        add_words(compilation, "-Wuninitialized -Warray-bounds -Wformat"); /* they explain faults */
    }
    add_command(attempt, subject->language->build);
    if (!compile(compilation, true, &attempt->printed))
        return false;
    /* A unit in Pascal, for one, builds to something else. */
    if (!strstr(subject->language->run, "{folder}/program") ||
        exists_in(compilation->folder, "program"))
        return true;
    buffer_puts(&compilation->said, no_program);
    return false;
}

bool lacks_main(const struct attempt *attempt)
{
    const struct buffer *said = &attempt->compilation.said;
    const char *words = attempt->subject->language->lacks_main;
    return text_has(said, no_program) || (words && text_has(said, words));
}

bool fail_saying(struct compilation *compilation, const char *errors)
{
    if (!compilation->trouble) {
        compilation->said.length = 0;
        buffer_puts(&compilation->said, errors);
    }
    return false;
}

/* Whether a line of the message, up to any semicolon, puts an error at a line of the file. */
static bool is_blamed(struct attempt *attempt, const struct source_file *file)
{
    const char *name = file->copy ? file->copy + strlen(attempt->compilation.folder)
                                  : file->written + strspn(file->written, "./");
    AUTO char *place = xformat("%s:", name),
              *other_package = xformat("(%s) in ", basename(name)); /* in Go */
    bool is_named = text_has(&attempt->compilation.said, other_package);
    AUTO_NAMES lines = lines_of(buffer_text(&attempt->compilation.said));
    for (size_t i = 0; i < lines.count && !is_named; i++) {
        const char *line = strsep(&(char *){lines.name[i]}, ";"), *found = strstr(line, place);
        is_named = found && !isspace((unsigned char)*line) &&
                   isdigit((unsigned char)found[strlen(place)]) &&
                   !find_any(line, PHRASES("warning:", "note:"));
    }
    return is_named;
}

/* Returns whether any was dropped. */
static bool drop_blamed_parts(struct attempt *attempt)
{
    bool has_dropped = false;
    FOR_EACH (file, attempt->file, attempt->file_count) {
        bool drops = file->is_joined && is_blamed(attempt, file);
        file->is_joined &= !drops;
        has_dropped |= drops;
    }
    return has_dropped;
}

bool build_with_parts(struct attempt *attempt, compile_step *step)
{
    struct compilation *compilation = &attempt->compilation;
    FOR_EACH (file, attempt->file, attempt->file_count)
        file->is_joined = false;
    if (step(attempt))
        return true;
    /* In C and C++, other sources matter only to the linker. */
    if (attempt->file_count == 1 || compilation->trouble || lacks_main(attempt) ||
        (is_c_or_cpp(attempt->subject->source) && !text_has(&compilation->said, "undefined ")))
        return false;
    FOR_EACH (file, attempt->file + 1, attempt->file_count - 1)
        file->is_joined = true;
    bool built = step(attempt);
    AUTO char *of_all = xstrdup(buffer_text(&compilation->said)); /* has a broken part's error */
    while (!built && !compilation->trouble && drop_blamed_parts(attempt))
        built = step(attempt);
    return built || fail_saying(compilation, of_all);
}

static size_t count_errors(const char *said)
{
    size_t count = 0;
    for (; (said = strcasestr(said, "error")); said++)
        count += said[5] == ':' || said[5] == '[';
    return count;
}

bool build_in_another_standard(struct attempt *attempt, char **errors)
{
    struct subject *subject = attempt->subject;
    struct compilation *compilation = &attempt->compilation;
    const char *const *newest = subject->language->standards, *best = NULL;
    for (const char *const *standard = newest; *standard && !lacks_main(attempt); standard++) {
        subject->standard = *standard;
        if (build_with_parts(attempt, run_compiler)) {
            AUTO char *error = first_error_in(*errors);
            note("%s is built with %s; without that flag the compiler stops at %s", subject->name,
                 *standard, error);
            return true;
        }
        const char *said = buffer_text(&compilation->said);
        /* A compiler need not know every standard. */
        bool is_unknown = strstr(said, *standard) || strstr(said, "`--edition` must be");
        if (compilation->trouble && !is_unknown)
            return false;
        if (!is_unknown && (lacks_main(attempt) ||
                            (standard == newest && count_errors(said) < count_errors(*errors)))) {
            free(*errors);
            *errors = xstrdup(said);
            best = *standard;
        }
        free(compilation->trouble);
        compilation->trouble = NULL;
    }
    subject->standard = best;
    return fail_saying(compilation, *errors);
}
