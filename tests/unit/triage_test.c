/* Triage, on a fake subject. */
#include "tests/unit/unit.h"

#include "core/core.h"
#include "stress/findings/findings.h"
#include "tests/unit/fake_subject.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define REPORT(line) "fake.c:" #line ":1: runtime error: index out of bounds\n"
#define NINE "2 2/.9/.. "
#define BLANK "2 2/../.. "
#define EIGHT "2 2/.8/.. "
#define LARGE(cell) "2 21/...................../...................." cell

static double shrink_seconds = 1000;
static size_t inputs_tried;
static struct buffer
    shown; /* "verdict after N" for each finding, N being the inputs tried by then */
static struct buffer messages;

static void show(const struct finding *finding)
{
    buffer_printf(&shown, "%s%s after %zu", shown.length ? ", " : "",
                  verdict_name(finding->fault.verdict), inputs_tried);
    buffer_printf(&messages, "%s\n", finding->fault.message);
}

static bool was_said(const char *words)
{
    return strstr(buffer_text(&messages), words) != NULL;
}

/* Triages each input in turn, and expects "verdict (cause)" for each finding that is saved. */
static void expect_findings(behave_fn *plain, behave_fn *sanitized, const char *const *inputs,
                            const char *expected)
{
    struct subjects subjects = fake_subjects(plain, sanitized);
    char *out = make_staging_folder(getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    struct triage triage = {
        {.seconds = shrink_seconds, .clock = fake_clock}, out, "mazebench", "", .show = show};

    shown.length = messages.length = inputs_tried = 0;
    while (inputs[inputs_tried]) {
        struct findings seen = {0};
        struct batch batch = batch_from(inputs[inputs_tried++]);
        detect_faults(&seen, &subjects, &batch, inputs_tried, false);
        triage_add(&triage, &seen);
        batch_free(&batch);
    }
    struct findings findings = triage_finish(&triage, &(struct findings){0});
    struct names folders = list_folder(out);
    struct buffer found = {0};
    for (size_t i = 0; i < findings.count; i++) {
        struct finding stored;
        struct error error;
        assert_true(finding_load(findings.finding[i].folder, &stored, NULL, &error));
        assert_string_equal(stored.cause, findings.finding[i].cause);
        const char *cause = stored.cause;
        buffer_printf(&found, "%s%s (%s)", i ? ", " : "", verdict_name(stored.fault.verdict),
                      cause);
        buffer_puts(&found,
                    strstr(stored.fault.message, "with sanitizers: fake.c") ? " explained" : "");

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
    assert_string_equal(buffer_text(&shown), "wrong-answer after 2, crash after 3");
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
                    INPUTS(LARGE("8"), LARGE("9"), BLANK), "crash (sanitizer: fake.c:7) explained");
    assert_string_equal(buffer_text(&shown), "crash after 2");
}

TEST(a_report_on_a_tiny_maze_does_not_hide_a_wrong_answer)
{
    expect_findings(crashes_on_9_and_miscounts_on_8, reports_on_8_and_9, INPUTS(EIGHT),
                    "wrong-answer (wrong-answer: miscount), sanitizer (sanitizer: fake.c:7)");
}

BEHAVIOUR(lacks_a_return_on_8)
{
    static const char report[] = "fake.c:7:5: runtime error: execution reached the end of a "
                                 "value-returning function without returning a value\n";
    return (struct behaviour){.report = count_cost(&batch->maze[i], 9) ? report : NULL};
}

TEST(a_missing_return_explains_a_wrong_answer_even_on_a_tiny_maze)
{
    expect_findings(crashes_on_9_and_miscounts_on_8, lacks_a_return_on_8, INPUTS(EIGHT),
                    "sanitizer (sanitizer: fake.c:7)");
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
                    "sanitizer (sanitizer: fake.c:7), sanitizer (sanitizer: fake.c:8)");
}

BEHAVIOUR(reports_one_line_in_three_ways)
{
    const struct maze *maze = &batch->maze[i];
    return (struct behaviour){.report =
                                  count_cost(maze, 10) ? REPORT(7)
                                  : count_cost(maze, 9)
                                      ? "/src/fake.c:7:35: runtime error: index out of bounds\n"
                                      : "==1==ERROR: AddressSanitizer: global-buffer-overflow on\n"
                                        "    #0 0x55d in solve /src/fake.c:7\n"};
}

TEST(reports_on_one_line_are_one_finding)
{
    expect_findings(is_right, reports_one_line_in_three_ways, INPUTS(NINE, EIGHT, BLANK),
                    "sanitizer (sanitizer: fake.c:7)");
}

BEHAVIOUR(walks_through_walls)
{
    return (struct behaviour){.ignores_walls = true};
}

BEHAVIOUR(walks_through_walls_and_miscounts_on_8)
{
    return (struct behaviour){.ignores_walls = true,
                              .miscount = count_cost(&batch->maze[i], 9) > 0};
}

TEST(answers_that_ignore_walls_are_one_finding_and_hide_no_other)
{
    expect_findings(walks_through_walls, NULL, INPUTS("2 2/.X/X.", "2 2/.X/9."),
                    "wrong-answer (wrong-answer: through a wall)");
    assert_true(was_said("it takes a wall for open ground"));
    expect_findings(
        walks_through_walls_and_miscounts_on_8, NULL, INPUTS("2 2/.X/X.", EIGHT),
        "wrong-answer (wrong-answer: through a wall), wrong-answer (wrong-answer: miscount)");
}

BEHAVIOUR(prints_junk_and_exits)
{
    return (struct behaviour){.prints_junk = true, .status = 1};
}

BEHAVIOUR(miscounts_and_aborts)
{
    return (struct behaviour){.miscount = 1, .signal = SIGSEGV};
}

TEST(a_bad_exit_does_not_hide_what_was_printed)
{
    expect_findings(prints_junk_and_exits, NULL, INPUTS(NINE),
                    "bad-format (bad-format: format), nonzero-exit (nonzero-exit: status 1)");
    expect_findings(miscounts_and_aborts, NULL, INPUTS(NINE),
                    "wrong-answer (wrong-answer: miscount), crash (crash: memory fault)");
}

BEHAVIOUR(dies_within_a_line)
{
    return (struct behaviour){.loses_bytes = 11, .signal = SIGSEGV};
}

TEST(output_that_a_crash_cuts_short_is_no_second_fault)
{
    expect_findings(dies_within_a_line, NULL, INPUTS(NINE "/" NINE), "crash (crash: memory fault)");
}

BEHAVIOUR(prints_junk_and_hangs_on_9)
{
    return (struct behaviour){.prints_junk = true,
                              .seconds = count_cost(&batch->maze[i], 10) ? 1e9 : 0};
}

TEST(a_slip_and_a_timeout_in_one_input_are_both_found)
{
    expect_findings(prints_junk_and_hangs_on_9, NULL,
                    INPUTS(BLANK "/" BLANK "/" BLANK "/" BLANK "/" NINE),
                    "bad-format (bad-format: format), timeout (timeout: )");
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
    assert_true(was_said("each maze passes alone, so state is left over from the first"));
}

BEHAVIOUR(hangs_on_the_second_maze)
{
    return (struct behaviour){.seconds = i > 0 ? 1e9 : 0};
}

BEHAVIOUR(sleeps_two_seconds)
{
    return (struct behaviour){.seconds = 2, .cpu_share = 0.001};
}

TEST(a_pair_that_times_out_has_state_only_if_each_maze_is_quick)
{
    expect_findings(hangs_on_the_second_maze, NULL, INPUTS(NINE "/" NINE),
                    "timeout (state kept between mazes)");
    assert_true(was_said("state is left over"));
    expect_findings(sleeps_two_seconds, NULL, INPUTS(NINE "/" NINE), "timeout (timeout: )");
    assert_false(was_said("state"));
}

TEST(an_input_that_is_merely_unshrunk_is_not_blamed_on_state)
{
    shrink_seconds = -1;
    expect_findings(crashes_on_9_and_miscounts_on_8, NULL, INPUTS(BLANK "/" EIGHT),
                    "wrong-answer (wrong-answer: miscount)");
    shrink_seconds = 1000;
    assert_false(was_said("state"));
}

BEHAVIOUR(answers_only_the_first)
{
    return (struct behaviour){.loses_bytes =
                                  i > 0 ? strlen("God please help our poor hero.\nFINISH\n") : 0};
}

TEST(a_program_that_stops_after_one_maze_is_told_that)
{
    shrink_seconds = -1;
    expect_findings(answers_only_the_first, NULL, INPUTS(BLANK "/2 2/.X/X."),
                    "bad-format (state kept between mazes)");
    shrink_seconds = 1000;
    assert_true(was_said("read on to the end of its input"));
}

TEST(merging_keeps_the_first_of_two_faults_of_state_as_one_run_does)
{
    struct finding first = {.solver = "fake",
                            {.verdict = VERDICT_WRONG_ANSWER},
                            KEPT_STATE,
                            .order = 1},
                   later = {.solver = "fake", {.verdict = VERDICT_CRASH}, KEPT_STATE, .order = 2};

    assert_true(supersedes(&first, &later));
    assert_false(supersedes(&later, &first));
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
                    "sanitizer (sanitizer: fake.c:7)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_distinct_fault_is_saved_once_in_the_order_seen),
        cmocka_unit_test(faults_that_one_report_explains_are_one_crash),
        cmocka_unit_test(a_report_on_a_tiny_maze_does_not_hide_a_wrong_answer),
        cmocka_unit_test(a_missing_return_explains_a_wrong_answer_even_on_a_tiny_maze),
        cmocka_unit_test(reports_on_two_lines_are_two_findings),
        cmocka_unit_test(reports_on_one_line_are_one_finding),
        cmocka_unit_test(answers_that_ignore_walls_are_one_finding_and_hide_no_other),
        cmocka_unit_test(a_bad_exit_does_not_hide_what_was_printed),
        cmocka_unit_test(output_that_a_crash_cuts_short_is_no_second_fault),
        cmocka_unit_test(a_slip_and_a_timeout_in_one_input_are_both_found),
        cmocka_unit_test(faults_that_need_two_mazes_are_one),
        cmocka_unit_test(a_pair_that_times_out_has_state_only_if_each_maze_is_quick),
        cmocka_unit_test(an_input_that_is_merely_unshrunk_is_not_blamed_on_state),
        cmocka_unit_test(a_program_that_stops_after_one_maze_is_told_that),
        cmocka_unit_test(merging_keeps_the_first_of_two_faults_of_state_as_one_run_does),
        cmocka_unit_test(a_limit_is_judged_on_the_plain_build_alone),
        cmocka_unit_test(larger_frames_under_sanitizers_are_no_fault),
        cmocka_unit_test(a_crash_that_does_not_repeat_is_shrunk_under_sanitizers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
