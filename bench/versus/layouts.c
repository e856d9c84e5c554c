#include "bench/versus/versus.h"

/* A multiple of 4, as ARM's instructions and C++'s pointers to members need. */
static unsigned padding_for(const char *name, size_t length, uint64_t set, unsigned index)
{
    uint64_t function = XXH3_64bits(name, length);
    struct prng prng = prng_stream(function, set);
    unsigned quarter = (prng_below(&prng, LAYOUTS_IN_A_SET) + index) % LAYOUTS_IN_A_SET;
    prng = prng_stream(prng.state, index);
    return 64 * prng_below(&prng, 32) + 16 * quarter + 4 * (unsigned)((function + set) % 4);
}

/* Returns the length of NAME in a line ".type NAME, @function", or 0. The cold part of a function
 * is left out, since its label comes after tables that describe it. */
static size_t function_declared(const char *line, size_t length, const char **name)
{
    const char *end = line + length, *type = line + strspn(line, " \t"),
               *comma = memrchr(line, ',', length);
    if (strncmp(type, ".type", 5) != 0 || !comma ||
        !memmem(comma, (size_t)(end - comma), "function", 8) || memmem(line, length, ".cold", 5))
        return 0;
    *name = type + 5 + strspn(type + 5, " \t");
    return (size_t)(comma - *name);
}

void add_padded_assembly(struct buffer *out, const char *assembly, uint64_t set, unsigned index)
{
    const char *name = NULL;
    size_t name_length = 0;
    for (size_t length = 0; *assembly; assembly += length) {
        length = strcspn(assembly, "\n");
        length += assembly[length] == '\n';
        size_t declared = function_declared(assembly, length, &name);
        name_length = declared > 0 ? declared : name_length;
        if (name_length > 0 && strncmp(assembly, name, name_length) == 0 &&
            assembly[name_length] == ':')
            buffer_printf(out, "\t.p2align 6\n\t.skip %u\n",
                          padding_for(name, name_length, set, index));
        buffer_add(out, assembly, length);
    }
}

static bool compile_to_assembly(struct layouts *layouts, const char *source)
{
    struct compilation *compilation = &layouts->compilation;
    const struct subject *subject = compilation->subject;
    if (is_solver(subject))
        add_solver_compiler(compilation);
    else
        add_program_compiler(compilation);
    add_word(compilation, source);
    add_user_flags(compilation);
    add_words(compilation,
              is_rust(source) ? "--emit asm -C codegen-units=1 -o" : "-S -g0 -fno-lto -o");
    add_path_word(compilation, "", "whole.s");
    struct buffer text = {0};
    AUTO char *path = xformat("%s/whole.s", compilation->folder);
    bool is_done = compile(compilation, true, NULL) && read_file(path, &text, &(struct error){""});
    names_add(&layouts->assembly, buffer_text(&text));
    return is_done;
}

/* An empty static library holds Rust's standard library, in a form that the C compiler can link. */
static bool build_rust_runtime(struct compilation *compilation)
{
    write_in(compilation->folder, "runtime.rs", &(struct buffer){0});
    add_compiler(compilation);
    add_words(compilation, is_solver(compilation->subject) ? "-C panic=abort" : "");
    add_words(compilation, "-C opt-level=3 --crate-type staticlib -o");
    add_path_word(compilation, "", "runtime.a");
    add_path_word(compilation, "", "runtime.rs");
    return compile(compilation, true, NULL);
}

/* The executable or the shared object. */
#define LAYOUT_FILE "layout-%u"

static bool link_layout(struct layouts *layouts, unsigned index, bool may_fail)
{
    struct compilation *compilation = &layouts->compilation;
    const struct subject *subject = compilation->subject;
    if (is_rust(subject->source))
        add_tool(compilation, subject->toolchain.cc, "CC", "cc");
    else
        add_compiler(compilation);
    add_words(compilation, is_solver(subject) ? "-shared -s" : "-s");
    for (size_t i = 0; i < layouts->assembly.count; i++) {
        AUTO_BUFFER text = {0};
        AUTO char *name = xformat("padded-%zu.s", i);
        add_padded_assembly(&text, layouts->assembly.name[i], layouts->set, index);
        write_in(compilation->folder, name, &text);
        add_path_word(compilation, "", name);
    }
    if (is_rust(subject->source)) {
        add_path_word(compilation, "", "runtime.a");
        add_words(compilation, "-Wl,--gc-sections -lpthread -ldl");
    } else {
        add_user_flags(compilation);
    }
    add_words(compilation, "-lm -o");
    add_path_word(compilation, "", words_of(LAYOUT_FILE, index).text);
    return compile(compilation, may_fail, NULL);
}

bool layouts_open(struct layouts *layouts, const struct subject *subject)
{
    *layouts = (struct layouts){.compilation = compilation_for(subject)};
    if (!subject->source || (!is_c_or_cpp(subject->source) && !is_rust(subject->source)))
        return false;
    AUTO_NAMES sources = solver_sources(subject);
    bool works = !is_rust(subject->source) || build_rust_runtime(&layouts->compilation);
    for (size_t i = 0; works && i < sources.count; i++)
        works = compile_to_assembly(layouts, sources.name[i]);
    works = works && link_layout(layouts, 0, true);
    exit_if_interrupted();
    if (!works) {
        names_free(&layouts->assembly);
        note("%s cannot be built through assembly with these flags, so it is timed in one layout",
             subject->name);
    }
    return works;
}

void layouts_close(struct layouts *layouts)
{
    compilation_free(&layouts->compilation);
    names_free(&layouts->assembly);
}

static void link_set(void *context)
{
    struct layouts *layouts = context;
    for (unsigned index = 0; index < LAYOUTS_IN_A_SET && layouts->assembly.count > 0; index++)
        link_layout(layouts, index, false);
}

void link_both_sets(struct layouts layouts[2])
{
    struct jobs first = {0};
    jobs_start(&first, 1, link_set, &layouts[0]);
    link_set(&layouts[1]);
    if (!jobs_wait(&first))
        die("the layouts of %s could not be linked", layouts[0].compilation.subject->name);
}

struct subject layout_subject(const struct layouts *layouts, unsigned index)
{
    const struct subject *plain = layouts->compilation.subject;
    struct subject subject = another_build(plain, BUILD_PLAIN);
    AUTO char *path = xformat("%s/" LAYOUT_FILE, layouts->compilation.folder, index);
    if (is_solver(plain)) {
        subject.library = xstrdup(path);
        subject.symbol = xstrdup(plain->symbol);
    } else {
        subject.argv = NEW_ARGV(path);
    }
    return subject;
}
