#include "run/compile/attempt.h"

/* go refuses many names, and node an extension in upper case. A script takes its modules and
 * settings from the folder that it is in. Returns NULL if the file itself will do. */
static char *name_of_copy(const struct subject *subject, const struct source_file *file,
                          size_t index)
{
    bool moves_script = subject->is_apart || file->was_recoded;
    if (subject->language == &languages[LANGUAGE_GO])
        return index == 0 ? xstrdup("program.go") : xformat("part%zu.go", index);
    if (subject->language == &languages[LANGUAGE_JAVASCRIPT] && !ends_with(file->written, "js"))
        return xstrdup(strcasestr(file->written, ".mjs") ? "program.mjs" : "program.cjs");
    if (subject->language == &languages[LANGUAGE_JAVASCRIPT] && moves_script)
        return xformat("program%s", strrchr(file->written, '.'));
    return subject->language == &languages[LANGUAGE_PYTHON] && moves_script ? xstrdup("program.py")
                                                                            : NULL;
}

static bool build_in_its_way(struct attempt *attempt)
{
    if (is_c_or_cpp(attempt->subject->source))
        return build_c_or_cpp(attempt);
    if (attempt->subject->language == &languages[LANGUAGE_JAVA])
        return build_java(attempt);
    for (size_t i = 0; i < attempt->file_count; i++) {
        AUTO char *name = name_of_copy(attempt->subject, &attempt->file[i], i);
        if (name)
            use_copy(attempt, &attempt->file[i], name, &attempt->file[i].text);
    }
    if (build_with_parts(attempt, run_compiler))
        return true;
    AUTO char *errors = xstrdup(buffer_text(&attempt->compilation.said));
    return !attempt->compilation.trouble && build_in_another_standard(attempt, &errors);
}

/* The compiler's message must name the user's file, and not its copy. */
static void name_the_original(struct compilation *compilation, const struct source_file *file)
{
    struct buffer renamed = {0};
    const char *ending = file->copy + (basename(compilation->folder) - compilation->folder);
    for (const char *line = buffer_text(&compilation->said), *end = NULL; *line; line = end) {
        end = strchrnul(line, '\n');
        end += *end == '\n';
        const char *found = memmem(line, (size_t)(end - line), ending, strlen(ending));
        buffer_puts(&renamed, found ? file->written : "");
        line = found ? found + strlen(ending) : line;
        buffer_add(&renamed, line, (size_t)(end - line));
    }
    buffer_free(&compilation->said);
    compilation->said = renamed;
}

/* A part may not compile without the file that includes it, and then no tool can say what it is. */
static enum source_role role_after_failure(struct attempt *attempt)
{
    if (lacks_main(attempt))
        return NO_PROGRAM_OF_ITS_OWN;
    AUTO_TOKENS source = tokens_of(buffer_text(&attempt->file->text));
    for (size_t i = 0; i < source.count; i++)
        if (reads(&source, i, "main") && !reads(&source, i - 1, ".") && !reads(&source, i + 1, "."))
            return A_PROGRAM;
    return attempt->subject->language->lacks_main ? NO_PROGRAM_OF_ITS_OWN : PERHAPS_A_PART;
}

static void build_source(struct subject *subject, struct limits for_machine)
{
    struct attempt attempt = attempt_open(subject, for_machine);
    struct compilation *compilation = &attempt.compilation;
    bool built = build_in_its_way(&attempt);
    const struct language *language = subject->language;
    subject->traced_name =
        xstrdup(basename(attempt.file->copy ? attempt.file->copy : subject->written));
    FOR_EACH (file, attempt.file, attempt.file_count)
        if (file->copy)
            name_the_original(compilation, file);
    const char *said = buffer_text(&compilation->said);
    if (built) {
        subject->argv = argv_for(&attempt, language->run);
        subject->sampled_argv =
            language->run_sampled ? argv_for(&attempt, language->run_sampled) : NULL;
        subject->warnings = xstrdup(said);
    } else {
        subject->is_unjudged = compilation->trouble != NULL;
        subject->build_error =
            subject->is_unjudged ? xstrdup(compilation->trouble) : first_error_in(said);
        subject->role = subject->is_unjudged ? A_PROGRAM : role_after_failure(&attempt);
        if (subject->build != BUILD_SANITIZED && subject->build != BUILD_TRACED)
            show_failure(compilation);
    }
    attempt_close(&attempt);
}

void build_program(struct subject *subject, struct limits for_machine)
{
    if (subject->language) {
        build_source(subject, for_machine);
        return;
    }
    AUTO_BUFFER known = {0};
    FOR_EACH (language, languages, LANGUAGE_COUNT) {
        const char *before = language + 1 < languages + LANGUAGE_COUNT ? ", " : " or ";
        buffer_printf(&known, "%s%.*s", language == languages ? "" : before,
                      (int)strcspn(language->extensions, " "), language->extensions);
    }
    if (access(subject->source, X_OK) != 0)
        die("%s is neither executable nor a %s file; for another language, give the command that "
            "runs it with --cmd",
            subject->name, buffer_text(&known));
    AUTO char *absolute = absolute_path(subject->source);
    subject->argv = NEW_ARGV(absolute);
}

struct subject subject_of_text(const struct toolchain *toolchain, const struct language *language,
                               const char *text)
{
    struct subject subject = {.toolchain = *toolchain, .language = language};
    subject.name = subject.written = subject.source =
        xformat("%s/own%d%.*s", temp_folder(), (int)getpid(),
                (int)strcspn(language->extensions, " "), language->extensions);
    write_file(subject.source, text, strlen(text));
    return subject;
}

static bool builds_empty_program(const struct toolchain *toolchain, const struct language *language,
                                 const char *flags)
{
    struct subject subject = subject_of_text(toolchain, language, language->empty);
    subject.toolchain.flags = flags;
    struct attempt attempt = attempt_open(&subject, subject.limits);
    /* gcc only warns of a flag that is for the other of C and C++. */
    bool built = run_compiler(&attempt) && !text_has(&attempt.compilation.said, "is valid for");
    attempt_close(&attempt);
    free(subject.source);
    return built;
}

/* gcc looks for NAME.gch before each NAME, and passes over one that does not suit the build. */
void precompile_library(const struct toolchain *toolchain)
{
    struct subject subject =
        subject_of_text(toolchain, &languages[LANGUAGE_CPP], "#include <bits/stdc++.h>\n");
    AUTO_COMPILATION compilation = compilation_for(&subject);
    AUTO char *bits = xformat("%s/bits", compilation.folder),
              *place = xformat("%s/" PRECOMPILED, temp_folder());
    make_folder(bits);
    add_program_compiler(&compilation);
    add_words(&compilation, "-c -x c++-header");
    add_word(&compilation, subject.source);
    AUTO char *made = compile_to(&compilation, "bits/stdc++.h.gch", true);
    if (made)
        rename_or_die(compilation.folder, place);
    remove_tree(compilation.folder);
    free(subject.source);
}

/* A flag and the words after it that are no flags, as in "-C opt-level=2". */
static struct names split_flags(const char *text)
{
    struct names flags = {0};
    while (*(text += strspn(text, " \t"))) {
        const char *next = strstr(text, " -");
        size_t length = next ? (size_t)(next - text) : strlen(text);
        names_add(&flags, xformat("%.*s", (int)length, text));
        text += length;
    }
    return flags;
}

/* Returns those that the language's compiler takes, and marks them in `is_taken`. A compiler that
 * does not work at all cannot say, so it is given them all. */
static char *flags_taken(const struct toolchain *toolchain, const struct language *language,
                         const struct names *flags, bool *is_taken)
{
    bool takes_all = builds_empty_program(toolchain, language, toolchain->flags) ||
                     !builds_empty_program(toolchain, language, "");
    char *taken = xstrdup("");
    for (size_t i = 0; i < flags->count; i++) {
        char *more = xformat("%s %s", taken, flags->name[i]);
        bool takes_it =
            takes_all || (flags->count > 1 && builds_empty_program(toolchain, language, more));
        free(takes_it ? taken : more);
        taken = takes_it ? more : taken;
        is_taken[i] |= takes_it;
    }
    return taken;
}

void divide_flags(struct toolchain *toolchain, unsigned present)
{
    for (size_t id = 0; id < LANGUAGE_COUNT; id++)
        present &= ~((unsigned)!languages[id].empty << id);
    if (!toolchain->flags || __builtin_popcount(present) < 2)
        return;
    AUTO_NAMES flags = split_flags(toolchain->flags);
    AUTO bool *is_taken = xcalloc(flags.count, sizeof *is_taken);
    for (size_t id = 0; id < LANGUAGE_COUNT; id++)
        if (present >> id & 1)
            toolchain->flags_of[id] = flags_taken(toolchain, &languages[id], &flags, is_taken);
    for (size_t i = 0; i < flags.count; i++)
        if (!is_taken[i])
            die("--flags: none of these programs' compilers takes '%s'", flags.name[i]);
}
