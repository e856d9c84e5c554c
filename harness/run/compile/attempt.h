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
    struct limits for_machine;
    struct source_file *file; /* the program's own, and then its companions in that language */
    size_t file_count;
    char *main_class;
    struct buffer printed;
};

/* Reads the sources, and writes the language's helpers. */
struct attempt attempt_open(struct subject *subject, struct limits for_machine);
void attempt_close(struct attempt *attempt);

/* From now on the file is compiled from a copy of this name in the build's folder. */
void use_copy(struct attempt *attempt, struct source_file *file, const char *name,
              const struct buffer *text);
/* The same for the subject's `source`, which its other builds follow. */
void use_source(struct attempt *attempt, const char *name, const struct buffer *text);
/* Fills in a command's blanks. */
char **argv_for(struct attempt *attempt, const char *command);

/* Runs the language's build command once. */
bool run_compiler(struct attempt *attempt);
/* Whether the last build failed because the source is no whole program. */
bool lacks_main(const struct attempt *attempt);

/* Puts an earlier build's errors in place of the last one's, unless that met trouble. */
bool fail_saying(struct compilation *compilation, const char *errors);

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

/* Each round fixes what the last one's errors show. If it fails, the subject is as it was. */
bool build_as_old(struct attempt *attempt, const char *first_errors);
/* After a build. A habit that compiles can still spoil the output or the exit status. */
bool has_silent_habit(struct attempt *attempt);

/* Makes the compiler count what follows as the lines of this file. */
void add_line_directive(struct buffer *out, const char *path);

#endif
