#include "stress/grade/smallest_failure.h"

#include "core/clock.h"
#include "judge/fault.h"
#include "maze/write/writer.h"
#include "run/process/child.h"
#include "run/program.h"
#include "stress/findings/explain.h"
#include "stress/findings/triage.h"

#include <stdlib.h>
#include <unistd.h>

enum { SHRINK_SECONDS = 4 };

static const struct finding *most_like(const struct findings *findings, enum verdict verdict)
{
    for (size_t i = 0; i < findings->count; i++)
        if (findings->finding[i].fault.verdict == verdict)
            return &findings->finding[i];
    return findings->finding;
}

void explain_failed_test(const struct test *test, const struct test_result *result,
                         struct subject *program, struct buffer *explanation, struct buffer *input)
{
    const struct batch *failed = &test->input[result->input];
    const struct subjects subjects = {program, 1};
    struct triage triage = {
        .shrink = {SCOPE_LEGAL, SHRINK_SECONDS, wall_now, .may_start_afresh = true}};
    struct findings seen = {0};
    add_sanitized_build(program);
    detect_faults(&seen, &subjects, failed, 1, false);
    AUTO_FINDINGS findings = triage_finish(&triage, &seen);
    const struct finding *finding = most_like(&findings, result->fault.verdict);
    batch_write(input, finding ? &finding->batch : failed);
    if (!finding)
        return;
    add_explanation(explanation, finding, false);
    /* Against the oracle, that draws the routes and not the outputs. */
    if (finding->fault.names_maze) {
        add_both_answers(explanation, finding, "a right answer");
        buffer_puts(explanation, failed->maze->problem->has_route
                                     ? "  Any other route that is as short is right too.\n"
                                     : "");
    }
}
