#include "judge/answer/jury_check.h"

#include "core/text.h"
#include "judge/answer/checker.h"
#include "judge/answer/tokens.h"
#include "maze/write/writer.h"
#include "run/process/child.h"
#include "run/process/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TESTLIB_LEFT_OVER = 4, TESTLIB_CUT_SHORT = 8, PATIENCE_SECONDS = 30 };

static const char *const file_names[] = {"input", "output", "answer"};

/* The files have the same names in every run, so one list serves for them all. */
static char *const *checker_argv(const struct subject *checker)
{
    static struct names words;
    if (words.count == 0) {
        for (char **word = checker->argv; *word; word++)
            names_add(&words, xstrdup(*word));
        for (size_t i = 0; i < COUNT_OF(file_names); i++)
            names_add(&words, xstrdup(file_names[i]));
        names_add(&words, NULL);
    }
    return words.name;
}

static struct outcome run_checker(const struct batch *input, const struct buffer *output,
                                  const struct buffer *answer, struct limits limits)
{
    struct buffer text = {0};
    batch_write(&text, input);
    const struct buffer *const files[] = {&text, output, answer};
    char *folder = xformat("%s/check-%d", temp_folder(), (int)getpid());
    make_folder(folder);
    for (size_t i = 0; i < COUNT_OF(files); i++)
        write_in(folder, file_names[i], files[i]);
    struct outcome outcome = process_run(
        &(struct process){.argv = checker_argv(&input->maze->problem->jury->member[JUROR_CHECKER]),
                          .folder = folder,
                          .limits = limits});
    buffer_free(&text);
    free(folder);
    return outcome;
}

/* An exception that nobody catches ends with the status that testlib gives a wrong output. */
static bool has_thrown(const struct outcome *outcome)
{
    static const char *const signs[] = {"Traceback (most recent call last)", "Exception in thread ",
                                        "\ngoroutine 1 ", "\nNode.js v", "\n    at "};
    bool has = false;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        has |= text_has(&outcome->errors, signs[i]);
    return has;
}

/* Without testlib's opening, which only repeats the verdict. */
static const char *checker_words(struct outcome *outcome)
{
    static const char *const openings[] = {"wrong answer ", "wrong output format ", "FAIL "};
    if (outcome->errors.length == 0)
        read_descriptor(outcome->output, &outcome->errors);
    const char *words = last_error_line(outcome);
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (strncmp(words, openings[i], strlen(openings[i])) == 0)
            return words + strlen(openings[i]);
    return words;
}

/* Sets the fault only if the checker has rejected the output in the proper way. */
static void ask_checker(const struct batch *input, const struct buffer *output,
                        const struct buffer *answer, const struct subject *tried,
                        struct fault *fault)
{
    struct limits limits =
        juror_limits(&input->maze->problem->jury->member[JUROR_CHECKER], PATIENCE_SECONDS);
    struct outcome outcome = run_checker(input, output, answer, limits);
    int code = outcome.ended.how == ENDED_EXIT && !has_thrown(&outcome) ? outcome.ended.code : -1;
    struct fault failure = {0};
    if (code == TESTLIB_WRONG_ANSWER) {
        fault_set(fault, VERDICT_WRONG_ANSWER, "checker", "the checker says: %.300s",
                  checker_words(&outcome));
    } else if (code == TESTLIB_WRONG_FORMAT || code == TESTLIB_LEFT_OVER ||
               code == TESTLIB_CUT_SHORT) {
        fault_set(fault, VERDICT_BAD_FORMAT, "format", "the checker says: %.300s",
                  checker_words(&outcome));
    } else if (code == TESTLIB_FAIL) {
        fault_set(&failure, VERDICT_NONZERO_EXIT, "fail",
                  "says that it or the right answer is at fault: %.300s", checker_words(&outcome));
        report_trouble(input, JUROR_CHECKER, &failure, tried);
    } else if (!outcome_is_success(&outcome) && !interrupted()) {
        report_bad_end(input, JUROR_CHECKER, &outcome, &limits, tried);
    }
    outcome_free(&outcome);
}

static bool accepts_answer(const struct batch *input, const struct buffer *answer)
{
    struct fault fault = {0};
    ask_checker(input, answer, answer, NULL, &fault);
    if (!fault.verdict)
        return true;
    fault_reword(&fault, "rejects the right answer itself, so it or the reference is wrong; %.300s",
                 fault.message);
    report_trouble(input, JUROR_CHECKER, &fault, NULL);
    return false;
}

void require_checker_to_accept(const struct batch *input, const struct buffer *answer)
{
    if (has_juror(input->maze->problem, JUROR_CHECKER))
        accepts_answer(input, answer);
}

bool judge_against(const struct batch *input, const struct buffer *output,
                   const struct buffer *answer, const struct subject *tried, struct fault *fault)
{
    struct fault found = *fault;
    if (judge_tokens(output, answer, &found))
        return true;
    if (has_juror(input->maze->problem, JUROR_CHECKER)) {
        found = *fault;
        ask_checker(input, output, answer, tried, &found);
        if (!found.verdict || !accepts_answer(input, answer))
            return true;
    }
    *fault = found;
    return false;
}
