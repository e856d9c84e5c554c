#include "stress/grade/smallest_failure.h"

#include "core/clock.h"
#include "judge/trial/excused_exit.h"
#include "maze/write/writer.h"
#include "run/process/child.h"
#include "run/program.h"
#include "stress/findings/answers.h"
#include "stress/findings/triage.h"

#include <stdlib.h>
#include <unistd.h>

enum { SHRINK_SECONDS = 4 };

/* Against the oracle, a finding draws the routes and leaves the outputs in its files. */
static void add_outputs(struct buffer *out, const char *folder, bool has_routes)
{
    struct buffer output = read_in(folder, "actual.out"), answer = read_in(folder, "expected.out");
    add_both_answers(out, &output, &answer, "a right answer");
    buffer_puts(out, has_routes ? "  Any other route that is as short is right too.\n" : "");
    buffer_free(&output);
    buffer_free(&answer);
}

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
    char *out = xformat("%s/findings-%d", temp_folder(), (int)getpid());
    struct triage triage = {
        .subjects = &subjects,
        .shrink = {SCOPE_LEGAL, SHRINK_SECONDS, wall_now, .may_start_afresh = true},
        .out = out,
        .program = "",
        .flags = ""};
    struct sightings sightings = {0};
    add_sanitized_build(program);
    sight_faults(&sightings, &subjects, failed, 1, false);
    struct findings findings = triage_sightings(&triage, &sightings);
    if (findings.count == 0) {
        batch_write(input, failed);
    } else {
        const struct finding *finding = most_like(&findings, result->fault.verdict);
        *explanation = read_in(finding->folder, "report.txt");
        *input = read_in(finding->folder, "input.in");
        if (has_oracle(failed->maze->problem) && is_bad_output(&finding->fault))
            add_outputs(explanation, finding->folder, failed->maze->problem->has_route);
    }
    findings_free(&findings);
    free(out);
}
