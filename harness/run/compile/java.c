/* Builds Java under whatever name and encoding it was saved. javac says what a file must be called,
 * and javap says which class to run. */
#include "run/compile/attempt.h"

/* javac reads one encoding, and the manual allows these. The strictest comes first: GB2312 also
 * makes letters of Korean, and the last takes any bytes. */
static void add_as_utf8(struct buffer *out, const char *text, size_t length)
{
    static const char *const encodings[] = {"UTF-8", "GB2312", "CP1252", "GB18030", "ISO-8859-1"};
    for (size_t i = 0, left = length, room = 3 * length; i < COUNT_OF(encodings) && left > 0; i++) {
        iconv_t decoder = iconv_open("UTF-8", encodings[i]);
        char *from = (char *)text, *to = buffer_room(out, room = 3 * (left = length));
        if ((intptr_t)decoder == -1)
            continue;
        if (iconv(decoder, &from, &left, &to, &room) != (size_t)-1)
            out->length = (size_t)(to - out->data);
        iconv_close(decoder);
    }
}

/* Each copy has a folder of its own, since two may need one name. The dot keeps it from being a
 * package's. A good first guess at the name saves a run of javac. */
static void copy_source(struct attempt *attempt, size_t index)
{
    struct source_file *file = &attempt->file[index];
    const char *own = basename(file->written);
    bool keeps_name =
        is_utf8(own) && ends_with(own, ".java") && !text_has(&file->text, "public class Main");
    AUTO_BUFFER text = {0};
    add_as_utf8(&text, file->text.data, file->text.length);
    AUTO char *inside = xformat("source.%zu/%s", index, keeps_name ? own : "Main.java");
    use_copy(attempt, file, inside, &text);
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

/* Lower is better: the class that the file is named for, then Main, then any that is not nested. */
static int rank_of_class(const char *name, const char *source)
{
    const char *own = strrchr(name, '.') ? strrchr(name, '.') + 1 : name;
    bool names_file = strncmp(source, own, strlen(own)) == 0 && source[strlen(own)] == '.';
    return names_file ? 0 : strcmp(own, "Main") == 0 ? 1 : !strchr(own, '$') ? 2 : 3;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the packages
static void add_class_files(struct compilation *compilation, const char *folder)
{
    AUTO_NAMES entries = list_folder(folder);
    for (size_t i = 0; i < entries.count; i++) {
        AUTO char *path = xformat("%s/%s", folder, entries.name[i]);
        if (!strchr(entries.name[i], '.'))
            add_class_files(compilation, path);
        else if (ends_with(path, ".class") && !strstr(path, "/mazebench/MazebenchSampler"))
            add_word(compilation, path);
    }
}

/* javap lists each class below the name of its source, and its members indented. From Java 25 on,
 * any method named main will do. */
static void choose_main_class(struct attempt *attempt, char *listing)
{
    const char *source = basename(attempt->file->copy), *name = NULL, *best = NULL;
    const char *wanted = strtol(listing, NULL, 10) >= 25 ? " main(" : " void main(java.lang.String";
    AUTO char *heading = xformat("Compiled from \"%s\"", source);
    bool is_of_source = true;
    for (char *line = NULL, *kind = NULL; (line = strsep(&listing, "\n"));) {
        if (strncmp(line, heading, strlen("Compiled from")) == 0) {
            is_of_source = strcmp(line, heading) == 0;
        } else if (*line != ' ' &&
                   ((kind = strstr(line, "class ")) || (kind = strstr(line, "interface ")))) {
            kind = strchr(kind, ' ') + 1;
            name = strsep(&kind, " <");
        } else if (name && is_of_source && strstr(line, wanted) &&
                   (wanted[1] == 'm' || strstr(line, "public static ")) &&
                   (!best || rank_of_class(name, source) < rank_of_class(best, source))) {
            best = name;
        }
    }
    attempt->main_class = best ? xstrdup(best) : NULL;
}

bool build_java(struct attempt *attempt)
{
    struct compilation *compilation = &attempt->compilation;
    AUTO_BUFFER listing = {0};
    for (size_t i = 0; i < attempt->file_count; i++)
        copy_source(attempt, i);
    if (!build_with_parts(attempt, compile_and_rename))
        return false;
    add_words(compilation, "javap -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -version");
    add_class_files(compilation, compilation->folder);
    if (compilation->words.count > 4 && !compile(compilation, true, &listing))
        return false;
    choose_main_class(attempt, buffer_text(&listing));
    if (!attempt->main_class)
        buffer_printf(&compilation->said, "%s: error: %s\n", attempt->subject->written,
                      attempt->subject->language->lacks_main);
    return attempt->main_class != NULL;
}
