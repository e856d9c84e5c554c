/* The steps of building a program, which only this folder uses. */
#ifndef RUN_COMPILE_ATTEMPT_H
#define RUN_COMPILE_ATTEMPT_H

#include "run/compile/compile.h"

/* attempt.c: One attempt to build a program, for build.c and the files that know a language's
 * further ways. */

/* In the temporary folder, once precompile_library has made it. */
#define PRECOMPILED "precompiled"

struct source_file {
    const char *written; /* the user's */
    struct buffer text;
    bool was_recoded; /* so most tools would refuse the file itself */
    char *copy;       /* to compile in its place, or NULL */
    bool is_joined;   /* it is a companion, and is compiled too */
};

/* With the text for each {blank} of the language's commands. */
struct attempt {
    struct compilation compilation;
    struct subject *subject;
    const struct limits *for_machine;
    struct source_file *file; /* the program's own, and then its companions in that language */
    size_t file_count;
    char *main_class;
    struct buffer printed;
};

/* Reads the sources, and writes the language's helpers. */
struct attempt attempt_open(struct subject *subject, const struct limits *for_machine);
void attempt_close(struct attempt *attempt);

/* From now on the file is compiled from a copy of this name in the build's folder. */
void use_copy(struct attempt *attempt, struct source_file *file, const char *name,
              const struct buffer *text);
/* Fills in a command's blanks. */
char **argv_for(struct attempt *attempt, const char *command);

/* Runs the language's build command once. */
bool run_compiler(struct attempt *attempt);
/* Whether the last build failed because the source is no whole program. */
bool lacks_main(const struct attempt *attempt);

typedef bool compile_step(struct attempt *attempt);
/* Builds the source alone, or else together with those of its companions that the compiler does not
 * object to. */
bool build_with_parts(struct attempt *attempt, compile_step *step);

/* After the usual build has failed with `errors`. If the newest standard has fewer, they replace
 * those, and the subject keeps that standard. */
bool build_in_another_standard(struct attempt *attempt, char **errors);

/* In c_ways.c and java.c. After a failure, the compilation holds the most useful message. */
bool build_c_or_cpp(struct attempt *attempt);
bool build_java(struct attempt *attempt);

/* old_source.c: C and C++ as the judges' old Windows compilers took it. A copy of the source is
 * fixed, with every line where it was, and built with lenient flags. */

struct old_source;

/* `path` must outlast it. */
struct old_source *old_source_open(const char *text, const char *path, bool is_c);
void old_source_close(struct old_source *old);

/* Learns from the last build's errors. Returns the flags for the next build, or NULL if there is
 * nothing more to try. */
const char *old_source_next_try(struct old_source *old, const char *errors);
/* The copy, with what has been learnt so far. Free it. */
struct buffer old_source_text(const struct old_source *old);
/* Says how it was built, and what a modern compiler wants. `first_error` may be empty. */
void old_source_explain(const struct old_source *old, const char *name, const char *first_error);

/* Makes the compiler count what follows as the lines of this file. */
void add_line_directive(struct buffer *out, const char *path);

/* The two habits that a modern compiler may take without an error. */
bool has_void_main(const char *text);
bool holds_i64_format(const char *bytes, size_t length);

#endif
