/* Which functions of a C or C++ program run on an input. */
#ifndef RUN_TRACE_CALLS_H
#define RUN_TRACE_CALLS_H

#include "run/subject.h"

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
