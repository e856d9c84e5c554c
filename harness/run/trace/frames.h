/* Finds the lines of a program's own source in a stack trace, in any language's wording. */
#ifndef RUN_TRACE_FRAMES_H
#define RUN_TRACE_FRAMES_H

#include "run/subject.h"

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

#endif
