#include "judge/oracle/jury.h"

#include "core/hash.h"
#include "judge/trial/exit_check.h"
#include "maze/write/writer.h"
#include "run/process/host.h"
#include "run/trace/frames.h"

void report_trouble(const struct batch *batch, enum juror who, const struct fault *fault,
                    const struct subject *tried)
{
    struct jury *jury = batch->maze->problem->jury;
    jury->trouble = (struct trouble){who, *fault};
    if (!jury->is_probing)
        jury->on_trouble(batch, tried);
}

void report_bad_end(const struct batch *batch, enum juror who, struct outcome *outcome,
                    const struct limits *limits, const struct subject *tried)
{
    const struct subject *member = &batch->maze->problem->jury->member[who];
    struct fault fault = {0};
    require_spare_processes();
    judge_exit(outcome, limits, &fault);
    unsigned line = failing_line(member, buffer_text(&outcome->errors));
    if (line > 0)
        fault_add_line(&fault, "at", member, line);
    fault_reword(&fault, "%s: %.340s", verdict_phrase(fault.verdict), fault.message);
    report_trouble(batch, who, &fault, tried);
}

struct limits juror_limits(const struct subject *member, double seconds)
{
    struct limits limits = member->limits;
    limits.cpu = seconds + 2 * member->idle.cpu;
    limits.wall = 2 * limits.cpu + 2;
    return limits;
}

uint64_t input_hash(const struct batch *input)
{
    struct buffer text = {0};
    batch_write(&text, input);
    uint64_t hash = XXH3_64bits(text.data, text.length);
    buffer_free(&text);
    return hash;
}
