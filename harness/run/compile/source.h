/* A user's file, as a PROGRAM or a SOLVER names it: a path, or REV:PATH for a file at a git
 * revision. */
#ifndef RUN_COMPILE_SOURCE_H
#define RUN_COMPILE_SOURCE_H

#include "core/files.h"

#include <stdbool.h>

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

/* A shared object, or a source with a descriptor and no main. */
bool is_solver_file(const char *path);

struct outline outline_source(const char *path);
void outline_free(struct outline *outline);
#define AUTO_OUTLINE __attribute__((cleanup(outline_free))) struct outline

/* Splits C, C++, Java or Rust just well enough to find a few names in it. */

struct token {
    char text[200];
};

/* A name or a single other character; empty at the end. Comments and literals are passed over. */
struct token next_token(const char **source);
bool token_is(const struct token *token, const char *text);

#endif
