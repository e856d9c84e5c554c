#include "judge/oracle/validator.h"

#include "run/process/process.h"

enum { KATTIS_VALID = 42, PATIENCE_SECONDS = 30 };

static struct outcome run_validator(const struct batch *input)
{
    const struct subject *validator = &input->maze->problem->jury->member[JUROR_VALIDATOR];
    struct limits limits = juror_limits(validator, PATIENCE_SECONDS);
    struct outcome outcome = validator->kind->run(validator, input, limits);
    /* A failed assertion is a usual way to refuse, so only a limit is trouble. */
    enum end_reason how = outcome.ended.how;
    if (how != ENDED_EXIT && how != ENDED_SIGNAL && how != ENDED_INTERRUPTED)
        report_bad_end(input, JUROR_VALIDATOR, &outcome, &limits, NULL);
    return outcome;
}

bool is_valid_input(const struct batch *input)
{
    static struct {
        uint64_t hash;
        bool is_valid;
    } known[1 << 13];
    if (!has_juror(input->maze->problem, JUROR_VALIDATOR))
        return true;
    uint64_t hash = input_hash(input), slot = hash % COUNT_OF(known);
    if (known[slot].hash != hash) {
        struct outcome outcome = run_validator(input);
        struct ended ended = outcome.ended;
        known[slot].hash = ended.how == ENDED_INTERRUPTED ? 0 : hash;
        known[slot].is_valid =
            ended.how == ENDED_EXIT && (ended.code == 0 || ended.code == KATTIS_VALID);
        outcome_free(&outcome);
    }
    return known[slot].is_valid;
}

char *why_invalid(const struct batch *input)
{
    struct outcome outcome = run_validator(input);
    if (outcome.errors.length == 0)
        read_descriptor(outcome.output, &outcome.errors);
    char *why =
        outcome.errors.length > 0
            ? xformat("%.200s", last_error_line(&outcome))
            : xformat("it gives no reason, and ends with %s %d",
                      outcome.ended.how == ENDED_EXIT ? "status" : "signal", outcome.ended.code);
    outcome_free(&outcome);
    return why;
}

/* Where an input holds several mazes, one run can pass them all. */
void drop_invalid_mazes(struct batch *batch)
{
    if (batch->count == 0 || !has_juror(batch->maze->problem, JUROR_VALIDATOR) ||
        (batch->count <= mazes_in_an_input(batch->maze->problem) && is_valid_input(batch)))
        return;
    struct batch kept = {0};
    begin_repeated_runs();
    for (size_t i = 0; i < batch->count; i++) {
        if (is_valid_input(&(struct batch){&batch->maze[i], 1}))
            batch_add(&kept, batch->maze[i]);
        else
            maze_free(&batch->maze[i]);
    }
    end_repeated_runs();
    batch->count = 0;
    batch_free(batch);
    *batch = kept;
}

size_t valid_length(const struct batch *batch)
{
    struct batch input = *batch;
    while (input.count > 0 && !is_valid_input(&input))
        input.count /= 2;
    return input.count;
}
