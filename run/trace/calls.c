#include "run/trace/calls.h"

#include "core/files.h"
#include "core/text.h"
#include "run/process/process.h"
#include "run/program.h"
#include "run/trace/frames.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* objdump gives each function a paragraph, which opens with its address and names its lines. */
static void add_function(struct entered *entered, const struct subject *traced,
                         const char *paragraph, const char *end)
{
    struct line_span span = {UINT_MAX, 0};
    for (unsigned line = 0; (line = next_own_line(traced, &paragraph, end));) {
        span.first = line < span.first ? line : span.first;
        span.last = line > span.last ? line : span.last;
    }
    APPEND(entered->function, entered->count, span);
}

static struct buffer listing_of(const char *executable)
{
    struct buffer listing = {0};
    char **argv = argv_of("objdump", "-dl", "--no-show-raw-insn", executable, NULL);
    AUTO_OUTCOME outcome = process_run(&(struct process){.argv = argv, .limits.wall = 60});
    read_descriptor(outcome.output, &listing);
    argv_free(argv);
    return listing;
}

struct entered functions_entered(const struct subject *program, const struct batch *batch)
{
    struct entered entered = {0};
    struct subject traced = rebuilt_program(program, BUILD_TRACED);
    if (traced.argv) {
        AUTO_OUTCOME run = traced.kind->run(&traced, batch,
                                            (struct limits){.cpu = 1,
                                                            .wall = 3,
                                                            .memory = traced.limits.memory,
                                                            .stack = traced.limits.stack,
                                                            .output = traced.limits.output});
        AUTO_BUFFER listing = listing_of(traced.argv[0]);
        for (const char *at = buffer_text(&listing), *end = NULL; (at = strstr(at, "\n\n"));
             at = end) {
            end = strstr(at += 2, "\n\n");
            end = end ? end : at + strlen(at);
            AUTO char *mark = xformat("entered %.16s\n", at);
            if (text_has(&run.errors, mark))
                add_function(&entered, &traced, at, end);
        }
    }
    subject_free(&traced);
    return entered;
}

bool was_entered(const struct entered *entered, unsigned line)
{
    for (size_t i = 0; i < entered->count; i++)
        if (line >= entered->function[i].first && line <= entered->function[i].last)
            return true;
    return false;
}
