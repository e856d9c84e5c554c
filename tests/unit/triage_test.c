/* Triage, on a fake subject. */
#include "tests/unit/unit.h"

#include "core/files.h"
#include "stress/findings/triage.h"
#include "tests/unit/fake_subject.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define REPORT(line) "fake.c:" #line ":1: runtime error: index out of bounds\n"
#define NINE "2 2/.9/.. "
#define EIGHT "2 2/.8/.. "
#define LARGE(cell) "2 21/...................../...................." cell

/* Sights each input in turn, and expects "verdict (cause)" for each finding that is saved. */
static void expect_findings(behave_fn *plain, behave_fn *sanitized, const char *const *inputs,
                            const char *expected)
{
    struct subjects subjects = fake_subjects(plain, sanitized);
    struct sightings sightings = {0};
    for (size_t i = 0; inputs[i]; i++) {
        struct batch batch = batch_from(inputs[i]);
        sight_faults(&sightings, &subjects, &batch, i + 1, false);
        batch_free(&batch);
    }
    char *out = make_staging_folder(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    struct triage triage = {
        &subjects, {.seconds = 1000, .clock = fake_clock}, out, "mazebench", ""};
    struct findings findings = triage_sightings(&triage, &sightings);
    struct names folders = list_folder(out);
    struct buffer found = {0};
    for (size_t i = 0; i < findings.count; i++) {
        struct finding stored;
        struct error error;
        assert_true(finding_load(findings.finding[i].folder, &stored, NULL, &error));
        assert_true(same_cause(&stored.cause, &findings.finding[i].cause));
        char *cause = cause_text(&stored.cause);
        buffer_printf(&found, "%s%s (%s)", i ? ", " : "", verdict_name(stored.fault.verdict),
                      cause);
        buffer_puts(&found,
                    strstr(stored.fault.message, "with sanitizers: fake.c") ? " explained" : "");
        free(cause);
        finding_free(&stored);
    }
    remove_tree(out);
    assert_string_equal(buffer_text(&found), expected);
    assert_int_equal(folders.count, findings.count);
    buffer_free(&found);
    names_free(&folders);
    findings_free(&findings);
    subjects_free(&subjects);
    free(out);
}

#define INPUTS(...) ((const char *const[]){__VA_ARGS__, NULL})

BEHAVIOUR(crashes_on_9_and_miscounts_on_8)
{
    return (struct behaviour){.signal = count_cost(&batch->maze[i], 10) ? SIGSEGV : 0,
                              .miscount = count_cost(&batch->maze[i], 9) > 0};
}

TEST(each_distinct_fault_is_saved_once_in_the_order_seen)
{
    expect_findings(crashes_on_9_and_miscounts_on_8, NULL,
                    INPUTS("2 2/../..", EIGHT, NINE, LARGE("8"), LARGE("9")),
                    "wrong-answer (wrong-answer: miscount), crash (crash: memory fault)");
    expect_findings(crashes_on_9_and_miscounts_on_8, NULL, INPUTS("2 2/../.."), "");
}

BEHAVIOUR(reports_on_8_and_9)
{
    return (struct behaviour){
        .report =
            count_cost(&batch->maze[i], 10) + count_cost(&batch->maze[i], 9) ? REPORT(7) : NULL};
}

TEST(faults_that_one_report_explains_are_one_crash)
{
    expect_findings(crashes_on_9_and_miscounts_on_8, reports_on_8_and_9,
                    INPUTS(LARGE("8"), LARGE("9")), "crash (sanitizer: fake.c:7:1) explained");
}

TEST(a_report_on_a_tiny_maze_does_not_hide_a_wrong_answer)
{
    expect_findings(crashes_on_9_and_miscounts_on_8, reports_on_8_and_9, INPUTS(EIGHT),
                    "wrong-answer (wrong-answer: miscount), sanitizer (sanitizer: fake.c:7:1)");
}

BEHAVIOUR(is_right)
{
    return (struct behaviour){0};
}

BEHAVIOUR(reports_two_lines)
{
    return (struct behaviour){.report = count_cost(&batch->maze[i], 10)  ? REPORT(7)
                                        : count_cost(&batch->maze[i], 9) ? REPORT(8)
                                                                         : NULL};
}

TEST(reports_on_two_lines_are_two_findings)
{
    expect_findings(is_right, reports_two_lines, INPUTS(NINE, EIGHT, LARGE("9")),
                    "sanitizer (sanitizer: fake.c:7:1), sanitizer (sanitizer: fake.c:8:1)");
}

BEHAVIOUR(is_spoilt_by_the_maze_before)
{
    return (struct behaviour){.miscount = i > 0 && count_cost(&batch->maze[i - 1], 10),
                              .prints_junk = i > 0 && count_cost(&batch->maze[i - 1], 9)};
}

TEST(faults_that_need_two_mazes_are_one)
{
    expect_findings(is_spoilt_by_the_maze_before, NULL, INPUTS(NINE "/" NINE, EIGHT "/" EIGHT),
                    "wrong-answer (state kept between mazes)");
}

BEHAVIOUR(hangs)
{
    return (struct behaviour){.seconds = 1e9};
}

TEST(a_limit_is_judged_on_the_plain_build_alone)
{
    expect_findings(is_right, hangs, INPUTS(NINE), "");
    expect_findings(hangs, reports_on_8_and_9, INPUTS(NINE), "timeout (timeout: )");
}

BEHAVIOUR(overflows_the_stack)
{
    return (struct behaviour){.report =
                                  "==1==ERROR: AddressSanitizer: stack-overflow on address\n"};
}

TEST(larger_frames_under_sanitizers_are_no_fault)
{
    expect_findings(is_right, overflows_the_stack, INPUTS(NINE), "");
}

BEHAVIOUR(crashes_only_at_first)
{
    return (struct behaviour){.signal = fake_runs == 0 ? SIGSEGV : 0};
}

TEST(a_crash_that_does_not_repeat_is_shrunk_under_sanitizers)
{
    expect_findings(crashes_only_at_first, reports_on_8_and_9, INPUTS(LARGE("9")),
                    "sanitizer (sanitizer: fake.c:7:1)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_distinct_fault_is_saved_once_in_the_order_seen),
        cmocka_unit_test(faults_that_one_report_explains_are_one_crash),
        cmocka_unit_test(a_report_on_a_tiny_maze_does_not_hide_a_wrong_answer),
        cmocka_unit_test(reports_on_two_lines_are_two_findings),
        cmocka_unit_test(faults_that_need_two_mazes_are_one),
        cmocka_unit_test(a_limit_is_judged_on_the_plain_build_alone),
        cmocka_unit_test(larger_frames_under_sanitizers_are_no_fault),
        cmocka_unit_test(a_crash_that_does_not_repeat_is_shrunk_under_sanitizers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
