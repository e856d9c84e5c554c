/* Running a compiler, for programs, solver files and their layouts alike. */
#ifndef RUN_COMPILE_COMPILER_H
#define RUN_COMPILE_COMPILER_H

#include "core/files.h"
#include "run/subject.h"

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

void add_word(struct compilation *compilation, const char *word);
/* Splits at spaces, as make does with CC and CFLAGS. No shell is involved. */
void add_words(struct compilation *compilation, const char *text);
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

#endif
