/* Builds a solver file in the temporary folder. */
#include "run/compile/compile.h"

/* A source that includes from a folder beside it also gets that folder's files NAME.part.c. */
static void add_parts(struct names *sources, const char *folder, size_t index)
{
    AUTO_BUFFER text = {0};
    or_die(read_file(sources->name[index], &text, &fatal));
    AUTO_NAMES inside = list_folder(folder);
    for (size_t i = 0; i < inside.count; i++) {
        AUTO char *line = xformat("#include \"%s/", inside.name[i]),
                  *within = xformat("%s/%s", folder, inside.name[i]);
        AUTO_NAMES files = text_has(&text, line) ? list_folder(within) : (struct names){0};
        FOR_EACH (file, files.name, files.count)
            if (ends_with(*file, ".part.c"))
                names_add_once(sources, xformat("%s/%s", within, *file));
    }
}

struct names solver_sources(const struct subject *subject)
{
    struct names sources = {0};
    AUTO char *folder = parent_of(subject->source);
    names_add(&sources, xstrdup(subject->source));
    if (subject->is_folder) {
        AUTO_NAMES all = sources_in(folder);
        FOR_EACH (other, all.name, all.count)
            if (!is_same_file(*other, subject->source))
                names_add(&sources, xstrdup(*other));
        return sources;
    }
    AUTO_OUTLINE outline = outline_source(subject->source);
    for (size_t i = 0; i < outline.borrowed.count; i++) {
        const char *symbol = outline.borrowed.name[i];
        AUTO char *path =
            xformat("%s/%s%s", folder, symbol + strlen("solver_"), strrchr(subject->source, '.'));
        if (path_exists(path) && !names_hold(&outline.descriptors, symbol))
            names_add_once(&sources, xstrdup(path));
    }
    for (size_t i = 0, count = sources.count; i < count; i++)
        add_parts(&sources, folder, i);
    return sources;
}

/* In C++, a constant is private to its file unless it has been declared extern. */
static void declare_descriptors(struct compilation *compilation)
{
    AUTO_OUTLINE outline = outline_source(compilation->subject->source);
    AUTO_BUFFER text = {0};
    for (size_t i = 0; i < outline.descriptors.count; i++)
        buffer_printf(&text, "extern \"C\" const struct solver %s;\n", outline.descriptors.name[i]);
    write_in(compilation->folder, "descriptors.h", &text);
    add_template(compilation, "-include {folder}/descriptors.h");
}

static void add_rust_compiler(struct compilation *compilation)
{
    write_asset_in(compilation->folder, "solver.rs", "solver.rs");
    add_compiler(compilation);
    add_template(
        compilation,
        "-C opt-level=3 -C panic=abort --crate-type rlib --out-dir {folder} {folder}/solver.rs");
    compile(compilation, false, NULL);
    add_compiler(compilation);
    /* A panic must not unwind into C. */
    add_template(compilation, "-C opt-level=3 -C panic=abort --crate-type cdylib --crate-name "
                              "user_solver --extern solver={folder}/libsolver.rlib");
}

void add_solver_compiler(struct compilation *compilation)
{
    const struct subject *subject = compilation->subject;
    if (is_rust(subject->source)) {
        add_rust_compiler(compilation);
        return;
    }
    /* With common/, a copy of a built-in solver builds anywhere. */
    write_asset_in(compilation->folder, "solver.h", "mazebench/solver.h");
    AUTO_NAMES shared = split_at("best_first.h field.h grid.h min_heap.h terrain.h", " ");
    FOR_EACH (name, shared.name, shared.count)
        write_asset_in(compilation->folder, *name, words_of("mazebench/common/%s", *name).text);
    add_compiler(compilation);
    /* As the built-in solvers are built, and with calls inside the file as direct as theirs. */
    add_words(compilation, subject->build == BUILD_SANITIZED
                               ? SANITIZER_FLAGS
                               : "-O3 -fPIC -fno-semantic-interposition");
    add_template(compilation, "-I{folder}/mazebench -I{folder}/");
    if (!ends_with(subject->source, ".c"))
        declare_descriptors(compilation);
}

static char *link_sources(struct compilation *compilation, const char *name, bool may_fail)
{
    AUTO_NAMES sources = solver_sources(compilation->subject);
    names_add_all(&compilation->words, &sources);
    add_word(compilation, "-lm");
    return compile_to(compilation, name, may_fail);
}

char *build_solver(const struct subject *subject)
{
    AUTO_COMPILATION compilation = compilation_for(subject);
    add_solver_compiler(&compilation);
    /* The line table changes no code, and lets a profiler name lines. */
    add_words(&compilation, is_rust(subject->source) ? "-C debuginfo=1" : "-shared -g1");
    return link_sources(&compilation, "solver.so", false);
}

/* A main of the user's own, for trying the solver by hand, is renamed out of the way. */
char *build_sanitized_solver(const struct subject *subject, const char *symbol)
{
    AUTO_COMPILATION compilation = compilation_for(subject);
    AUTO char *driver = xformat("solver_main%s", strrchr(subject->source, '.'));
    write_asset_in(compilation.folder, "solver_main.c", driver);
    add_solver_compiler(&compilation);
    names_add(&compilation.words, xformat("-DSOLVER=%s", symbol));
    add_word(&compilation, "-Dmain=main_of_the_user");
    add_path_word(&compilation, "", driver);
    return link_sources(&compilation, "solver", true);
}
