/* Builds Java under whatever name and encoding it was saved. javac says what a file must be called,
 * and the class files say which class to run. */
#include "run/compile/attempt.h"

#include "core/text.h"
#include "run/compile/class_file.h"
#include "run/compile/encoding.h"

#include <stdlib.h>
#include <string.h>

/* Each copy has a folder of its own, since two may need one name. The dot keeps it from being a
 * package's. */
static void copy_as(struct attempt *attempt, size_t index, const char *name,
                    const char *legacy_encoding)
{
    struct source_file *file = &attempt->file[index];
    struct buffer text = {0};
    buffer_add(&text, file->text.data, file->text.length);
    if (!is_utf8(buffer_text(&text)) && !convert_from(legacy_encoding, &text))
        convert_from("ISO-8859-1", &text);
    char *inside = xformat("source.%zu/%s", index, name);
    use_copy(attempt, file, inside, &text);
    free(inside);
    buffer_free(&text);
}

/* A good first guess saves a run of javac. */
static void copy_all(struct attempt *attempt, const char *legacy_encoding)
{
    for (size_t i = 0; i < attempt->file_count; i++) {
        const struct source_file *file = &attempt->file[i];
        const char *own = basename(file->written);
        bool keeps_name =
            is_utf8(own) && ends_with(own, ".java") && !text_has(&file->text, "public class Main");
        copy_as(attempt, i, keeps_name ? own : "Main.java", legacy_encoding);
    }
}

/* Returns whether it renamed the copy. */
static bool rename_as_told(struct attempt *attempt, struct source_file *file)
{
    static const char words[] = "should be declared in a file named ";
    const char *said = buffer_text(&attempt->compilation.said);
    for (const char *line = said; (line = strstr(line, file->copy)); line++) {
        const char *told = memmem(line, strcspn(line, "\n"), words, strlen(words));
        if (!told)
            continue;
        told += strlen(words);
        char *path = xformat("%.*s%.*s", (int)(basename(file->copy) - file->copy), file->copy,
                             (int)strcspn(told, "/\n"), told);
        rename_or_die(file->copy, path);
        free(file->copy);
        file->copy = path;
        return true;
    }
    return false;
}

/* A second complaint about names means two public types in one file, which no name cures. */
static bool compile_and_rename(struct attempt *attempt)
{
    if (run_compiler(attempt))
        return true;
    bool has_renamed = false;
    for (size_t i = 0; i < attempt->file_count; i++)
        has_renamed |= rename_as_told(attempt, &attempt->file[i]);
    return has_renamed && run_compiler(attempt);
}

/* Bytes alone do not show a legacy encoding. Latin-1 keeps every ASCII byte as it is. GB18030 is
 * needed where javac then cannot split the text into tokens: for Chinese and Korean names, and
 * where a character's second byte is a backslash. */
static bool compile_in_some_encoding(struct attempt *attempt)
{
    const struct buffer *said = &attempt->compilation.said;
    bool has_legacy = false;
    for (size_t i = 0; i < attempt->file_count; i++)
        has_legacy |=
            (i == 0 || attempt->file[i].is_joined) && !is_utf8(buffer_text(&attempt->file[i].text));
    copy_all(attempt, "ISO-8859-1");
    if (compile_and_rename(attempt))
        return true;
    if (!has_legacy || (!text_has(said, "error: illegal ") && !text_has(said, "error: unclosed ")))
        return false;
    copy_all(attempt, "GB18030");
    return compile_and_rename(attempt);
}

/* Lower is better: the class that the file is named for, then Main, then any that is not nested. */
static int rank_of_class(const char *name, const char *source)
{
    const char *own = strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
    bool names_file = strncmp(source, own, strlen(own)) == 0 && source[strlen(own)] == '.';
    return names_file ? 0 : strcmp(own, "Main") == 0 ? 1 : !strchr(own, '$') ? 2 : 3;
}

bool build_java(struct attempt *attempt)
{
    if (!build_with_parts(attempt, compile_in_some_encoding))
        return false;
    const char *source = basename(attempt->file->copy), *best = NULL;
    struct names classes = runnable_classes(attempt->compilation.folder, source);
    for (size_t i = 0; i < classes.count; i++)
        if (!best || rank_of_class(classes.name[i], source) < rank_of_class(best, source))
            best = classes.name[i];
    attempt->main_class = best ? xstrdup(best) : NULL;
    if (!best)
        buffer_printf(&attempt->compilation.said, "%s: error: %s\n", attempt->subject->written,
                      attempt->subject->language->lacks_main);
    names_free(&classes);
    return attempt->main_class != NULL;
}
