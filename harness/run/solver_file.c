#include "run/compile/compile.h"
#include "run/run.h"

#include <dlfcn.h>
#include <link.h>

/* Copies item `index` of a table at `offset`, if the file holds it. */
static bool read_item(const struct buffer *file, uint64_t offset, uint64_t index, void *item,
                      size_t size)
{
    if (offset > file->length || index >= (file->length - offset) / size)
        return false;
    memcpy(item, file->data + offset + index * size, size);
    return true;
}

/* Adds the data that it exports. Returns whether it needs an allocator from another library. */
static bool add_symbols(struct buffer *file, const ElfW(Shdr) * table, uint64_t strings,
                        struct names *data)
{
    /* The last four are C++'s new and new[], plain and aligned. */
    static const char allocators[] =
        " malloc calloc realloc reallocarray aligned_alloc posix_memalign memalign mmap mmap64 "
        "_Znwm _Znam _ZnwmSt11align_val_t _ZnamSt11align_val_t ";
    ElfW(Sym) symbol;
    bool allocates = false;
    for (uint64_t i = 0; i < table->sh_size / sizeof symbol &&
                         read_item(file, table->sh_offset, i, &symbol, sizeof symbol);
         i++) {
        if (strings > file->length || symbol.st_name >= file->length - strings)
            continue;
        const char *name = buffer_text(file) + strings + symbol.st_name;
        if (symbol.st_shndx == SHN_UNDEF)
            allocates |= strstr(allocators, words_of(" %s ", name).text) != NULL;
        else if (ELF64_ST_TYPE(symbol.st_info) == STT_OBJECT)
            names_add(data, xstrdup(name));
    }
    return allocates;
}

/* Returns the data that it exports, and sets `has_own_memory`. Loading it would run its code. */
static struct names read_library(struct subject *subject)
{
    enum { FEW_BYTES = 64 << 10 };
    struct names data = {0};
    uint64_t writable_bytes = 0;
    ElfW(Ehdr) header;
    ElfW(Shdr) table, strings;
    AUTO_BUFFER file = {0};
    or_die(read_file(subject->library, &file, &fatal));
    bool is_sound = read_item(&file, 0, 0, &header, sizeof header) && text_begins(&file, ELFMAG) &&
                    header.e_type == ET_DYN && header.e_shentsize == sizeof table;
    for (uint64_t i = 0; is_sound && i < header.e_shnum &&
                         (is_sound = read_item(&file, header.e_shoff, i, &table, sizeof table));
         i++) {
        if (table.sh_type == SHT_DYNSYM &&
            read_item(&file, header.e_shoff, table.sh_link, &strings, sizeof strings))
            subject->has_own_memory |= add_symbols(&file, &table, strings.sh_offset, &data);
        writable_bytes += table.sh_flags & SHF_WRITE ? table.sh_size : 0;
    }
    if (!is_sound)
        die("%s is not a shared object for this machine, or is cut short: build it with 'cc "
            "-shared -fPIC'",
            subject->name);
    subject->has_own_memory |= writable_bytes > FEW_BYTES;
    return data;
}

/* The descriptor is copied by its own size. One that was built against an earlier solver.h is
 * shorter, and the fields that it lacks must read as zero. The copy lasts as long as the worker. */
static const struct solver *load_file(const struct subject *subject)
{
    void *library = dlopen(subject->library, RTLD_NOW | RTLD_LOCAL);
    const void *found = library ? dlsym(library, subject->symbol) : NULL;
    const ElfW(Sym) *symbol = NULL;
    Dl_info unused;
    if (!found)
        die("cannot load %s: %s", subject->name, dlerror());
    struct solver *solver = xcalloc(1, sizeof *solver);
    dladdr1(found, &unused, (void **)&symbol, RTLD_DL_SYMENT);
    memcpy(solver, found, MIN(symbol ? symbol->st_size : SIZE_MAX, sizeof *solver));
    if (!solver->solve)
        die("%s: %s has no .solve", subject->name, subject->symbol);
    return solver;
}

static const struct subject_kind file_kind = {.flag = "--solver", .load = load_file};

static _Noreturn void refuse_without_descriptor(const struct subject *subject, bool has_main)
{
    if (has_main)
        die("%s has a main and no solver_NAME, so it is a program: give it without --solver",
            subject->name);
    die("%s defines no solver: it needs %s (examples/relax.%s is one to copy)", subject->name,
        is_rust(subject->source)
            ? "'#[no_mangle] pub static solver_NAME: Solver = ...'"
            : "'const struct solver solver_NAME = {.name = \"NAME\", .solve = solve};', not static",
        is_rust(subject->source) ? "rs" : "c");
}

static char *find_descriptor(struct subject *subject, const struct outline *outline)
{
    AUTO_NAMES exported = read_library(subject);
    char *own = NULL;
    for (size_t i = 0; i < exported.count; i++) {
        const char *name = exported.name[i];
        if (strncmp(name, "solver_", 7) != 0 || !name[7] ||
            (outline->descriptors.count > 0 && !names_hold(&outline->descriptors, name)))
            continue; /* a borrowed solver, or other data */
        if (own)
            die("%s defines both %s and %s: make one of them static, or give each a file",
                subject->name, own, name);
        own = xstrdup(name);
    }
    if (!own)
        refuse_without_descriptor(subject, outline->has_main);
    return own;
}

/* What a first worker reads in the descriptor. */
struct description {
    const struct problem *problem;
    const struct subject *subject;
    char summary[200];
    unsigned flags;
    bool prepares;
};

static void describe(struct worker *worker, void *context)
{
    struct description *description = context;
    worker_begin(worker, 0, 2);
    const struct solver *solver = load_file(description->subject);
    require_usable(solver, description->subject->name, description->problem);
    description->flags = solver->flags;
    description->prepares = solver->prepare != NULL;
    snprintf(description->summary, sizeof description->summary, "%s",
             solver->summary ? solver->summary : "");
}

/* If loading crashes or hangs, the first trial gives the verdict. */
static void read_descriptor_of(struct subject *subject, const struct problem *problem)
{
    struct description *description = shared_alloc(sizeof *description);
    *description = (struct description){problem, subject, .flags = SOLVER_ALL_TERRAIN};
    struct outcome outcome = worker_run(describe, description, &(size_t){0});
    outcome_free(&outcome);
    subject->summary = description->summary[0] ? xstrdup(description->summary) : NULL;
    subject->solver_flags = description->flags;
    subject->prepares = description->prepares;
    shared_free(description, sizeof *description);
}

struct subject solver_subject(const char *name, const struct problem *problem,
                              const struct toolchain *toolchain)
{
    char *in_folder = find_built_in(name) ? NULL : solver_in_folder(name);
    bool is_source = in_folder || is_c_or_cpp(name) || is_rust(name);
    if (!is_source && !ends_with(name, ".so")) {
        if (!find_built_in(name) && path_exists(name))
            die("%s is not a .c, .cpp, .cc, .rs or .so file; if it is a program, give it without "
                "--solver",
                name);
        return built_in_subject(solver_named(name, problem));
    }
    /* The limits are for its sanitized build, which is a process. */
    struct subject subject = {
        .kind = &file_kind,
        .name = xstrdup(name),
        .source = in_folder ? in_folder : locate_source(name, "solver"),
        .is_folder = in_folder != NULL,
        .toolchain = *toolchain,
        .limits = {.cpu = 2, .wall = 5, .memory = 256 * MIB, .stack = 8 * MIB, .output = 16 * MIB}};
    AUTO_OUTLINE outline = outline_source(subject.source);
    if (outline.has_main && outline.descriptors.count == 0)
        refuse_without_descriptor(&subject, true);
    subject.hash = in_folder ? hash_of_folder(subject.source) : hash_of_file(subject.source);
    subject.library = is_source ? build_solver(&subject) : absolute_path(subject.source);
    subject.symbol = find_descriptor(&subject, &outline);
    read_descriptor_of(&subject, problem);
    return subject;
}
