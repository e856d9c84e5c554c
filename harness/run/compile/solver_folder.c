#include "run/compile/compile.h"

/* clangd reads a file of this name too, so an editor and mazebench agree. */
#define FLAGS_FILE "compile_flags.txt"

struct names sources_in(const char *folder)
{
    AUTO_NAMES files = list_folder(folder);
    struct names sources = {0};
    for (size_t i = 0; i < files.count; i++)
        if (is_c_or_cpp(files.name[i]))
            names_add(&sources, xformat("%s/%s", folder, files.name[i]));
    return sources;
}

char *solver_in_folder(const char *name)
{
    AUTO char *folder = locate_folder(name);
    if (!folder)
        return NULL;
    AUTO_NAMES sources = sources_in(folder);
    const char *chosen = NULL;
    FOR_EACH (source, sources.name, sources.count) {
        if (language_of(*source) != language_of(sources.name[0]))
            die("%s holds both C and C++: build them into one shared object, and give that", name);
        AUTO_OUTLINE outline = outline_source(*source);
        if (chosen && outline.descriptors.count > 0)
            die("%s holds two solvers, in %s and %s: give each a folder, or name one file", name,
                basename(chosen), basename(*source));
        chosen = outline.descriptors.count > 0 ? *source : chosen;
    }
    if (!chosen)
        die("the folder %s holds no C or C++ source that defines a solver_NAME", name);
    return xstrdup(chosen);
}

/* The compiler does not run in the folder, so a search path is made to start there. */
static void add_flag(struct names *flags, const char *folder, const char *word)
{
    const char *before = flags->count > 0 ? flags->name[flags->count - 1] : "";
    int option = strncmp(word, "-I", 2) == 0 || strncmp(word, "-L", 2) == 0 ? 2 : 0;
    bool has_path =
        option > 0 ? word[option] != '\0' : strcmp(before, "-I") == 0 || strcmp(before, "-L") == 0;
    names_add(flags, has_path && word[option] != '/'
                         ? xformat("%.*s%s/%s", option, word, folder, word + option)
                         : xstrdup(word));
}

struct names folder_flags(const char *source)
{
    enum { LONGEST = 1 << 16 };
    AUTO char *folder = parent_of(source), *path = xformat("%s/" FLAGS_FILE, folder);
    struct names flags = {0};
    AUTO_BUFFER text = {0};
    or_die(!path_exists(path) || read_text(path, LONGEST, &text, &fatal));
    for (const char *at = buffer_text(&text); *(at += strspn(at, " \t\n\x1a"));) {
        int length = (int)strcspn(at, *at == '#' ? "\n" : " \t\n\x1a");
        AUTO char *word = xformat("%.*s", length, at);
        if (*word != '#')
            add_flag(&flags, folder, word);
        at += length;
    }
    return flags;
}

char *hash_of_folder(const char *source)
{
    AUTO char *folder = parent_of(source);
    AUTO_NAMES files = list_folder(folder);
    AUTO_BUFFER all = {0};
    for (size_t i = 0; i < files.count; i++) {
        AUTO char *path = xformat("%s/%s", folder, files.name[i]);
        AUTO_BUFFER text = {0};
        if (read_plain_file(path, &text))
            buffer_printf(&all, "%s\n", hash_of(&text).text);
    }
    return xstrdup(hash_of(&all).text);
}
