#include "stress/pack/tests.h"
#include "maze/write/writer.h"
#include "run/run.h"
#include "stress/findings/findings.h"

void test_add_input(struct test *test, struct batch batch)
{
    APPEND(test->input, test->input_count, (struct input){batch, expect_batch(&batch)});
}

bool tests_add(struct tests *tests, char *name, const char *purpose, struct batch batch)
{
    if (!has_answer(&batch)) {
        free(name);
        batch_free(&batch);
        return false;
    }
    confirm_answer(&batch);
    APPEND(tests->test, tests->count, (struct test){name, .purpose = purpose});
    test_add_input(&tests->test[tests->count - 1], batch);
    return true;
}

static void keep_inputs_once(struct test *test, json_t *seen)
{
    size_t kept = 0;
    for (size_t i = 0; i < test->input_count; i++) {
        AUTO_BUFFER text = {0};
        batch_write(&text, &test->input[i].batch);
        struct words hash = hash_of(&text);
        if (json_object_get(seen, hash.text)) {
            batch_free(&test->input[i].batch);
            free(test->input[i].expected);
        } else {
            set_json(seen, hash.text, json_true());
            test->input[kept++] = test->input[i];
        }
    }
    test->input_count = kept;
}

static void test_free(struct test *test)
{
    for (size_t i = 0; i < test->input_count; i++) {
        batch_free(&test->input[i].batch);
        free(test->input[i].expected);
    }
    FREE_ALL(test->name, test->input);
}

static void report_spread(const struct tests *tests)
{
    struct spread spread = {0};
    AUTO_BUFFER text = {0};
    FOR_EACH (test, tests->test, tests->count) {
        for (size_t i = 0; i < test->input_count; i++) {
            text.length = 0;
            add_right_output(&text, &test->input[i].batch);
            spread_add_output(&spread, &text, test->input[i].batch.count);
        }
    }
    require_spread(&spread);
    text.length = 0;
    add_spread(&text, &spread);
    note("%.*s", (int)text.length - 1, text.data);
}

void tests_finish(struct tests *tests)
{
    json_auto_t *seen = make_json("{}");
    for (int are_samples = 1; are_samples >= 0; are_samples--)
        for (size_t i = 0; i < tests->count; i++)
            if (is_sample(&tests->test[i]) == are_samples)
                keep_inputs_once(&tests->test[i], seen);
    size_t kept = 0;
    for (size_t i = 0; i < tests->count; i++)
        if (tests->test[i].input_count > 0)
            tests->test[kept++] = tests->test[i];
        else
            test_free(&tests->test[i]);
    tests->count = kept;
    if (!has_oracle(tests->problem))
        report_spread(tests);
}

void tests_free(struct tests *tests)
{
    for (size_t i = 0; i < tests->count; i++)
        test_free(&tests->test[i]);
    free(tests->test);
    *tests = (struct tests){0};
}

bool is_sample(const struct test *test)
{
    return strncmp(test->name, "sample/", strlen("sample/")) == 0;
}

const char *short_test_name(const struct test *test)
{
    const char *name = strchr(test->name, '/') + 1;
    return isdigit((unsigned char)*name) ? strchr(name, '-') + 1 : name;
}

static struct test_result run_input(const struct test *test, size_t index,
                                    const struct subject *program)
{
    const struct input *input = &test->input[index];
    struct trial_result run = trial_once((struct trial){
        program, &input->batch, .expected = input->expected, .cpu_limit = program->limits.cpu});
    struct fault fault = run.fault;
    if (run.gave_up)
        die("%s was interrupted, so it cannot be judged", program->name);
    if (run.unchecked > 0)
        die("the reference did not answer the test %s in time, so %s cannot be judged", test->name,
            program->name);
    /* A program that cannot start a thread or a process fails in just these ways. */
    if (fault.verdict && fault.verdict != VERDICT_WRONG_ANSWER)
        require_spare_processes();
    return (struct test_result){fault, index, run.ended.cpu, run.ended.peak_memory};
}

struct test_result run_test(const struct test *test, const struct subject *program)
{
    struct test_result result = {0};
    begin_repeated_runs();
    for (size_t i = 0; i < test->input_count && !result.fault.verdict; i++) {
        struct test_result run = run_input(test, i, program);
        run.seconds = fmax(result.seconds, run.seconds);
        run.memory = MAX(run.memory, result.memory);
        result = run;
    }
    end_repeated_runs();
    return result;
}

size_t first_failure(const struct test_result *results, size_t count)
{
    const struct test_result *first = FIRST_OF(result, results, count, result->fault.verdict);
    return first ? (size_t)(first - results) : count;
}

bool outvote_reference(const struct tests *tests, const struct test_result *one,
                       const struct test_result *other)
{
    bool differs = false;
    for (size_t i = 0; i < tests->count && is_reference_alone(tests->problem); i++) {
        const struct fault *its = &one[i].fault, *others = &other[i].fault;
        if (verdict_is_limit(its->verdict) || verdict_is_limit(others->verdict) ||
            (!its->verdict && !others->verdict))
            continue;
        if (its->verdict != VERDICT_WRONG_ANSWER || its->is_cut_short ||
            is_sample(&tests->test[i]) || one[i].input != other[i].input ||
            strcmp(its->message, others->message) != 0)
            return false;
        differs = true;
    }
    return differs;
}

void die_of_outvoting(const struct problem *problem, const char *one, const char *other)
{
    const char *reference = name_in_role(problem, ROLE_REFERENCE);
    die("%s and %s agree with each other on every test, and no program agrees with the reference "
        "%s, which may be wrong. So nothing was written. Work out the answer above by hand. If the "
        "reference is right, give %s as one more program",
        one, other, reference, reference);
}

void explain_failed_test(const struct test *test, const struct test_result *result,
                         struct subject *program, struct buffer *explanation, struct buffer *input)
{
    enum { SHRINK_SECONDS = 4 };
    const struct batch *failed = &test->input[result->input].batch;
    struct triage triage = {
        .shrink = {SCOPE_LEGAL, SHRINK_SECONDS, wall_now, .may_start_afresh = true}};
    struct findings seen = {0};
    add_sanitized_build(program);
    detect_faults(&seen, &(struct subjects){program, 1}, failed, 1, false);
    AUTO_FINDINGS findings = triage_finish(&triage, &seen);
    const struct finding *finding =
        FIRST_OF(at, findings.finding, findings.count, at->fault.verdict == result->fault.verdict);
    finding = finding ? finding : findings.finding;
    batch_write(input, finding ? &finding->batch : failed);
    if (!finding)
        return;
    add_explanation(explanation, finding, false);
    /* Against the oracle, that draws the routes and not the outputs. */
    if (finding->fault.names_maze)
        add_both_answers(explanation, finding, "a right answer");
    if (finding->fault.names_maze && failed->maze->problem->has_route)
        buffer_puts(explanation, "  Any other route that is as short is right too.\n");
}
