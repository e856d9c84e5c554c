/* A statement's sample input, as lines of words whose meaning is not yet known. */
#ifndef MAZE_DESCRIBE_SAMPLE_H
#define MAZE_DESCRIBE_SAMPLE_H

#include "core/buffer.h"

#include <stdint.h>

struct sample_line {
    char *symbols; /* all that is not blank */
    size_t words;
    int64_t *number; /* one for each word, or NULL unless all are whole numbers */
};

struct sample {
    const char *name;
    struct buffer text;
    struct sample_line *line; /* those that are not blank, below any title */
    size_t count;
};

/* Takes over the text, which is UTF-8 with LF line ends. */
struct sample sample_of(const char *name, struct buffer text);
/* "-" is standard input. */
bool read_sample(const char *path, struct sample *sample, struct error *error);
void sample_free(struct sample *sample);

#endif
