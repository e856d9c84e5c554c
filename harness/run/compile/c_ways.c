/* The ways to build C and C++, in order: as it is, as it is under another standard, and last as an
 * edited copy. */
#include "run/compile/attempt.h"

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

bool build_c_or_cpp(struct attempt *attempt)
{
    struct compilation *compilation = &attempt->compilation;
    if (strcmp(attempt->subject->source, attempt->subject->written) == 0)
        copy_recoded_files(attempt);
    bool built = build_with_parts(attempt, run_compiler);
    if (compilation->trouble || attempt->subject->build != BUILD_PLAIN)
        return built;
    AUTO char *errors = xstrdup(built ? "" : buffer_text(&compilation->said));
    if (!built && ends_with(attempt->subject->written, ".C")) { /* C++ to gcc, but C on Windows */
        attempt->subject->language = &languages[LANGUAGE_C];
        built = build_with_parts(attempt, run_compiler);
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
    return built || fail_saying(compilation, errors);
}
