/* Turning a user's source into something that runs. */
#ifndef RUN_COMPILE_COMPILE_H
#define RUN_COMPILE_COMPILE_H

#include "run/subject.h"

/* source.c: A user's file, as a PROGRAM or a SOLVER names it: a path, or REV:PATH for a file at a
 * git revision. */

/* Returns a path to the file that no tool can mistake for a flag. A revision is first unpacked in
 * the temporary folder, with the files around it. Dies if there is no such file; `what` is
 * "program" or "solver", for the message. */
char *locate_source(const char *name, const char *what);

/* The same for a folder. Returns NULL if the name is not that of one. */
char *locate_folder(const char *name);

/* Symbolic links are not resolved: some programs depend on argv[0]. */
char *absolute_path(const char *path);
/* Its XXH3 in hex, or NULL if it cannot be read. */
char *hash_of_file(const char *path);

bool is_c_or_cpp(const char *path);
bool is_rust(const char *path);

/* What a C, C++ or Rust source holds, by its text alone. Any other file holds nothing. */
struct outline {
    bool has_main;
    struct names descriptors; /* each solver_NAME that it defines */
    struct names borrowed;    /* each that it only declares extern */
};

struct outline outline_source(const char *path);
void outline_free(struct outline *outline);
#define AUTO_OUTLINE __attribute__((cleanup(outline_free))) struct outline

/* C, C++, Java or Rust, split just well enough to find a few names in it. */
struct tokens {
    char *text; /* a copy */
    /* A name or a single other character. Between two lie spaces, comments and literals. */
    struct token {
        char *at;
        size_t length;
    } * token;
    size_t count;
};

struct tokens tokens_of(const char *text);
void tokens_free(struct tokens *tokens);
#define AUTO_TOKENS __attribute__((cleanup(tokens_free))) struct tokens
bool is_name_part(char byte);
/* Whether those from `index` on are these words. "?" is any one. */
bool reads(const struct tokens *tokens, size_t index, const char *words);

/* solver_folder.c: A solver in several files: a folder of C or C++ sources, which may also hold its
 * own flags. */

/* If the name, which may be REV:PATH, is that of a folder, this returns the path of the source in
 * it that defines the solver, or dies saying why there is none. Otherwise it returns NULL. */
char *solver_in_folder(const char *name);

/* The paths of those in C or C++. */
struct names sources_in(const char *folder);

/* These take the path that solver_in_folder gave. The words of any compile_flags.txt. */
struct names folder_flags(const char *source);
/* The XXH3 of all the files in the folder, in hex. */
char *hash_of_folder(const char *source);

/* compiler.c: Running a compiler, for programs, solver files and their layouts alike. */

/* One command line after another, in a folder of their own. */
struct compilation {
    const struct subject *subject; /* its name, source, build and toolchain */
    char *folder;
    struct names words;

    /* Of the last command. */
    struct buffer said; /* its standard error, and its output too if it failed */
    /* The tool is missing, was killed or lacked room, which is no fault of the source; or NULL. */
    char *trouble;
};

struct compilation compilation_for(const struct subject *subject);
void compilation_free(struct compilation *compilation);
#define AUTO_COMPILATION __attribute__((cleanup(compilation_free))) struct compilation

void add_word(struct compilation *compilation, const char *word);
/* Splits at spaces, as make does with CC and CFLAGS. No shell is involved. */
void add_words(struct compilation *compilation, const char *text);
/* The same for words of our own, in which {folder} stands for the folder. */
void add_template(struct compilation *compilation, const char *text);
/* Adds `prefix` and the path of `name` in the folder, as one word. */
void add_path_word(struct compilation *compilation, const char *prefix, const char *name);
/* `chosen` if there is one, else the tool that the variable names, else the usual one. */
void add_tool(struct compilation *compilation, const char *chosen, const char *variable,
              const char *usual);
/* The tool of the source's language. */
void add_bare_compiler(struct compilation *compilation);
/* The same, with the standard that the source needs. */
void add_compiler(struct compilation *compilation);
/* Never NULL. */
const char *flags_for(const struct toolchain *toolchain, const struct language *language);
const char *user_flags(const struct subject *subject);
void add_user_flags(struct compilation *compilation);

/* Runs the words, and clears them. A failure shows the compiler's message and dies, unless it
 * `may_fail`. Adds what was printed to `printed`, if that is not NULL. */
bool compile(struct compilation *compilation, bool may_fail, struct buffer *printed);
/* The line of a compiler's message that has the first error. Free it. */
char *first_error_in(const char *said);
/* Shows what the failed command said, and then names the subject. */
void show_failure(struct compilation *compilation);
/* The same with the user's flags and "-o FILE" added. Returns the file's path, or NULL. */
char *compile_to(struct compilation *compilation, const char *name, bool may_fail);

/* A string or a vector often has room past its end, where only the library itself sees an index. */
#define SANITIZER_FLAGS                                                                            \
    "-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

/* build.c: Builds a PROGRAM in the temporary folder, and makes the command line that runs it. */

/* Sets `argv`, or else `build_error`. A failure is shown, unless it is a sanitized build's. The
 * plain build of C or C++ may choose another standard or the old compilers' way, which other builds
 * then follow. `for_machine` gives a virtual machine its heap and its stack. */
void build_program(struct subject *subject, struct limits for_machine);

/* A subject of our own, with this text. Free its `source`. */
struct subject subject_of_text(const struct toolchain *toolchain, const struct language *language,
                               const char *text);
/* Precompiles <bits/stdc++.h> for the plain C++ builds that begin after it, in this run's jobs too.
 * If that fails, they are only slower. */
void precompile_library(const struct toolchain *toolchain);

/* The compiler and the flags with which a program is built. Its source must come next. */
void add_program_compiler(struct compilation *compilation);

/* Returns the path of a shared object. Dies if the build fails. */
char *build_solver(const struct subject *subject);
/* Returns the path of an executable that calls the descriptor `symbol`, or NULL. */
char *build_sanitized_solver(const struct subject *subject, const char *symbol);

/* Writes what a solver may include, and adds the compiler and the flags for building it. */
void add_solver_compiler(struct compilation *compilation);
/* Its source, then the others of its folder if it is one, or else those of the solvers that it
 * borrows: a declared solver_NAME comes from a file NAME beside it, as tiles.c takes packed.c. */
struct names solver_sources(const struct subject *subject);

/* One --flags may serve programs in several languages, so each compiler is asked which it takes.
 * Sets `flags_of` for the languages whose bits are in `present`, if there are several. Dies of a
 * flag that none of their compilers takes. */
void divide_flags(struct toolchain *toolchain, unsigned present);

#endif
