/* Finding the lines of a user's source at which something happened. */
#ifndef RUN_TRACE_TRACE_H
#define RUN_TRACE_TRACE_H

#include "run/subject.h"

/* frames.c: Finds the lines of a program's own source in any language's stack trace. */

/* The first line of the source that is named before `end`, or 0. */
unsigned first_own_line(const struct subject *subject, const char *text, const char *end);
/* The same, and moves `text` past it. */
unsigned next_own_line(const struct subject *subject, const char **text, const char *end);
/* If the trace is that of a stack overflow, the line that it repeats most; else 0. */
unsigned recursing_line(const struct subject *subject, const char *errors);
/* The line at which it failed, by the trace on its standard error, or 0. */
unsigned failing_line(const struct subject *subject, const char *errors);
/* The user's file without its folder, as a message names it. */
const char *source_name(const struct subject *subject);

/* sampler.c: Running a program once more to learn which lines it spends its time on, or crashes at.
 * No debugger is needed: embedded/ has a small sampler for C and C++, for Java and for Python. */

struct line_share {
    unsigned line, samples;
};

struct profile {
    struct line_share *line; /* the most samples first */
    size_t count;
    unsigned samples;
};

/* Starts the program so that it reports its stack on standard error, in a scratch folder. NULL if
 * there is no sampler for it. */
char **sampled_argv(const struct subject *subject, bool only_at_crash);
/* Counts each sample for its innermost line in the program's source. Free `line`. */
struct profile read_profile(const struct subject *subject, struct buffer *report);

/* Which functions of a C or C++ program run on an input. */

struct line_span {
    unsigned first, last;
};

struct entered {
    struct line_span *function; /* the lines of each in the program's own source */
    size_t count;
};

/* Builds and runs the program once more. There are none if that cannot be done. Free `function`. */
struct entered functions_entered(const struct subject *program, const struct batch *batch);
bool was_entered(const struct entered *entered, unsigned line);

#endif
