#include "judge/trial/excused_exit.h"

#include "core/files.h"
#include "judge/trial/trial_parts.h"

#include <signal.h>
#include <string.h>
#include <unistd.h>

/* Stands in for a program, and reports that it ended well. */
struct excused {
    struct subject subject; /* first, so that its `run` can find the rest */
    const struct subject *real;
    bool *was_excused; /* in the latest run */
};

/* A program that dies loses the rest of its buffer, often in the middle of a line. */
static void keep_whole_lines(struct outcome *outcome)
{
    struct buffer text = {0};
    read_descriptor(outcome->output, &text);
    while (text.length > 0 && text.data[text.length - 1] != '\n')
        text.length--;
    close(outcome->output);
    outcome->output = memory_file(text.data, text.length);
    buffer_free(&text);
}

static struct outcome run_excused(const struct subject *subject, const struct batch *batch,
                                  struct limits limits)
{
    const struct excused *excused = (const struct excused *)subject;
    struct outcome outcome = excused->real->kind->run(excused->real, batch, limits);
    struct ended *ended = &outcome.ended;
    /* SIGKILL comes from outside, and is the machine's trouble. */
    *excused->was_excused = (ended->how == ENDED_EXIT && ended->code != 0) ||
                            (ended->how == ENDED_SIGNAL && ended->code != SIGKILL);
    if (*excused->was_excused) {
        ended->how = ENDED_EXIT;
        ended->code = 0;
        keep_whole_lines(&outcome);
    }
    return outcome;
}

bool is_cut_short(const struct fault *fault)
{
    return fault->verdict == VERDICT_BAD_FORMAT &&
           strstr(fault->message, ": found the end of the output,");
}

struct fault try_excusing_exit(struct trial *trial, double wall_factor)
{
    bool was_excused = false;
    struct excused excused = {*trial->subject, trial->subject, &was_excused};
    struct subject_kind kind = *trial->subject->kind;
    kind.run = run_excused;
    excused.subject.kind = &kind;
    trial->subject = &excused.subject;
    struct fault fault = try_program(trial, wall_factor);
    trial->subject = excused.real;
    return was_excused && is_cut_short(&fault) ? (struct fault){0} : fault;
}
