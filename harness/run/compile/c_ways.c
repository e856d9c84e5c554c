/* The ways to build C and C++, in order: as it is, as it is under another standard, and last as an
 * edited copy. */
#include "run/compile/attempt.h"

static bool try_build(struct attempt *attempt)
{
    return build_with_parts(attempt, run_compiler);
}

/* The other builds of the subject follow its `source`. */
static void use_source(struct attempt *attempt, const char *name, const struct buffer *text)
{
    write_in(attempt->compilation.folder, name, text);
    free(attempt->subject->source);
    attempt->subject->source = xformat("%s/%s", attempt->compilation.folder, name);
}

static void copy_recoded_files(struct attempt *attempt)
{
    for (size_t i = 0; i < attempt->file_count; i++) {
        struct source_file *file = &attempt->file[i];
        if (!file->was_recoded)
            continue;
        AUTO_BUFFER text = {0};
        AUTO char *name = xformat("recoded%zu%s", i, strrchr(file->written, '.'));
        add_line_directive(&text, file->written);
        buffer_add(&text, file->text.data, file->text.length);
        if (i == 0)
            use_source(attempt, name, &text);
        else
            use_copy(attempt, file, name, &text);
    }
}

/* Each round fixes what the last one's errors show. If it fails, the subject is as it was. */
static bool build_as_old(struct attempt *attempt, const char *first_errors)
{
    struct subject *subject = attempt->subject;
    bool is_c = subject->language == &languages[LANGUAGE_C];
    struct old_source *old =
        old_source_open(buffer_text(&attempt->file->text), subject->written, is_c);
    char *unedited = xstrdup(subject->source), *first_error = first_error_in(first_errors);
    const char *errors = first_errors;
    bool built = false;
    while (!built && !attempt->compilation.trouble &&
           (subject->old_flags = old_source_next_try(old, errors))) {
        AUTO_BUFFER text = old_source_text(old);
        use_source(attempt, is_c ? "old.c" : "old.cpp", &text);
        built = try_build(attempt);
        errors = buffer_text(&attempt->compilation.said);
    }
    if (built)
        old_source_explain(old, subject->name, first_error);
    free(built ? unedited : subject->source);
    subject->source = built ? subject->source : unedited;
    subject->old_flags = built ? subject->old_flags : NULL;
    free(first_error);
    old_source_close(old);
    return built;
}

/* A habit that compiles can still spoil the output or the exit status. */
static bool has_silent_habit(struct attempt *attempt)
{
    const char *text = buffer_text(&attempt->file->text);
    /* The source alone may hold the format in a comment, or for Windows only. */
    AUTO_BUFFER program =
        strstr(text, "I64") ? read_in(attempt->compilation.folder, "program") : (struct buffer){0};
    bool has_i64 = program.length > 0 && holds_i64_format(program.data, program.length);
    return has_i64 || has_void_main(text);
}

bool build_c_or_cpp(struct attempt *attempt)
{
    struct compilation *compilation = &attempt->compilation;
    if (strcmp(attempt->subject->source, attempt->subject->written) == 0)
        copy_recoded_files(attempt);
    bool built = try_build(attempt);
    if (compilation->trouble || attempt->subject->build != BUILD_PLAIN)
        return built;
    AUTO char *errors = xstrdup(built ? "" : buffer_text(&compilation->said));
    if (!built && ends_with(attempt->subject->written, ".C")) { /* C++ to gcc, but C on Windows */
        attempt->subject->language = &languages[LANGUAGE_C];
        built = try_build(attempt);
        attempt->subject->language = &languages[built ? LANGUAGE_C : LANGUAGE_CPP];
    }
    built = built || build_in_another_standard(attempt, &errors);
    bool is_part = !built && lacks_main(attempt) && !text_has(&attempt->file->text, "_tmain");
    if (built && has_silent_habit(attempt) && !build_as_old(attempt, "")) {
        free(compilation->trouble);
        compilation->trouble = xstrdup("has void main() or %I64d, which only a judge on Windows "
                                       "runs rightly, and does not build without them");
        built = false;
    } else if (!built && !is_part && !compilation->trouble) {
        built = build_as_old(attempt, errors);
    }
    if (!built && !compilation->trouble) {
        compilation->said.length = 0;
        buffer_puts(&compilation->said, errors);
    }
    return built;
}
