/* How a child ended, whether it ran a solver or a program. */
#ifndef RUN_PROCESS_OUTCOME_H
#define RUN_PROCESS_OUTCOME_H

#include "core/buffer.h"

#include <stdint.h>

#define MIB ((uint64_t)1 << 20)

/* Seconds and bytes. Zero means no limit. */
struct limits {
    double cpu, wall;
    uint64_t memory, stack, output;
};

enum end_reason {
    ENDED_EXIT,   /* `code` is its exit status */
    ENDED_SIGNAL, /* `code` is the signal */
    ENDED_CPU,
    ENDED_WALL,
    ENDED_MEMORY,
    ENDED_OUTPUT,
    ENDED_UNSTARTED, /* `code` is the errno of exec */
    ENDED_INTERRUPTED,
};

struct ended {
    enum end_reason how;
    int code;
    double cpu, wall;
    double starved; /* the part of `wall` spent waiting for a core, or suspended */
    uint64_t peak_memory;
    bool was_held; /* it was seen stopped by a signal, or waiting for a disk */
};

struct outcome {
    struct ended ended;
    struct buffer errors; /* standard error; a long one loses its middle */
    int output;           /* a rewound file that holds standard output, or -1 */
    uint64_t input_bytes, output_bytes;
    bool read_input;
    char *stray_file; /* a file that a program left in its scratch folder, or NULL */
};

static inline bool outcome_is_success(const struct outcome *outcome)
{
    return outcome->ended.how == ENDED_EXIT && outcome->ended.code == 0;
}

/* Where most tools say what went wrong. */
const char *last_error_line(struct outcome *outcome);
void outcome_free(struct outcome *outcome);
#define AUTO_OUTCOME __attribute__((cleanup(outcome_free))) struct outcome

#endif
