/* A program that needs no process and no clock. A function says how it behaves on each maze, and
 * the time that it claims passes on fake_clock. */
#ifndef TESTS_UNIT_FAKE_SUBJECT_H
#define TESTS_UNIT_FAKE_SUBJECT_H

#include "run/subject.h"

/* A zeroed struct is a right answer at once. */
struct behaviour {
    double seconds;
    double cpu_share;  /* of those seconds; 0 for all */
    uint32_t miscount; /* added to the time that it states */
    bool prints_junk;
    bool ignores_walls;
    size_t loses_bytes; /* at the end of its answer */
    int signal;
    int status;         /* it exits with this after the answer */
    const char *report; /* a sanitizer's, which ends the run */
};

typedef struct behaviour behave_fn(const struct batch *batch, size_t index);

#define BEHAVIOUR(name)                                                                            \
    static struct behaviour name(const struct batch *batch __attribute__((unused)),                \
                                 size_t i __attribute__((unused)))

/* One subject, with limits of 1 s of CPU time and 3 s by the clock. `sanitized` may be NULL. Only
 * the latest that was made can run. */
struct subjects fake_subjects(behave_fn *plain, behave_fn *sanitized);

double fake_clock(void);
extern size_t fake_runs;

/* Mazes as a file spells them, with / for a line end. Free the batch. */
struct batch batch_from(const char *text);
/* The reverse. The text lasts until the next call. */
const char *text_of(const struct batch *batch);
size_t count_cost(const struct maze *maze, uint8_t cost);

#endif
