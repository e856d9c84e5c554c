#include "stress/grade/grade.h"
#include "maze/write/writer.h"
#include "run/compile/compile.h"

#include <sys/wait.h>

static size_t grade_bytes(const struct tests *tests)
{
    return sizeof(struct grade) + tests->count * sizeof(struct test_result);
}

static void settle(struct grade *grade, enum grade_status standing, const char *cause)
{
    snprintf(grade->cause, sizeof grade->cause, "%s", cause);
    grade->standing = standing;
}

/* The first tests are the easiest. A program that runs out of time on each of them would only make
 * everyone wait for the rest. */
static bool always_hangs(const struct grade *grade)
{
    enum { PROOF = 3 };
    return grade->tests_run >= PROOF &&
           !ANY_OF(result, grade->result, PROOF, result->fault.verdict != VERDICT_TIMEOUT);
}

struct job {
    struct graded *row;
    const struct grading *grading;
    int log, explanation, failing_input; /* files in memory, which the job writes */
};

/* The grade is settled by now, and stands whatever happens here. */
static void explain_first_fault(const struct job *job, struct subject *program)
{
    static char cause[200];
    const struct grade *grade = job->row->grade;
    size_t failed = first_failure(grade->result, grade->tests_run);
    if (failed == grade->tests_run)
        return;
    die_into(cause, sizeof cause);
    if (dup2(memory_file(NULL, 0), STDERR_FILENO) < 0)
        return;
    struct buffer explanation = {0}, input = {0};
    explain_failed_test(&job->grading->tests->test[failed], &grade->result[failed], program,
                        &explanation, &input);
    write_descriptor(job->explanation, explanation.data, explanation.length, "the feedback");
    write_descriptor(job->failing_input, input.data, input.length, "the feedback");
}

/* If anything here dies, the grade stays NOT_JUDGED, with the message as its cause. */
static void grade_one(void *context)
{
    const struct job *job = context;
    const struct tests *tests = job->grading->tests;
    struct grade *grade = job->row->grade;
    if (dup2(job->log, STDERR_FILENO) < 0)
        return;
    die_into(grade->cause, sizeof grade->cause);
    const struct submission *submission = job->row->submission;
    struct program_options own = *job->grading->options;
    own.is_apart = submission->shares_folder;
    own.companions = &submission->companions;
    if (job->grading->containment)
        own.toolchain.sandbox = sandbox_for(job->grading->containment, submission, &own.toolchain);
    struct subject program = submission->kind == SUBMISSION_COMMAND
                                 ? command_subject(submission->path, tests->problem, &own)
                                 : program_subject(submission->usable, tests->problem, &own);
    grade->role = program.role;
    if (program.build_error) {
        settle(grade, program.is_unjudged ? NOT_JUDGED : COMPILE_ERROR, program.build_error);
        return;
    }
    grade->limits = program.limits;
    for (; grade->tests_run < tests->count && !always_hangs(grade); grade->tests_run++)
        grade->result[grade->tests_run] = run_test(&tests->test[grade->tests_run], &program);
    grade->standing = TESTED;
    if (job->grading->explains)
        explain_first_fault(job, &program);
}

/* A message must not name the temporary folder of a copy. Returns the text's new length. */
static size_t hide_copies(char *text, const struct submission *submission)
{
    const char *copy = submission->usable;
    size_t folder = strcmp(copy, submission->path) == 0 ? 0 : (size_t)(basename(copy) - copy);
    for (char *at = text; folder > 0 && (at = memmem(at, strlen(at), copy, folder));)
        memmove(at, at + folder, strlen(at + folder) + 1);
    return strlen(text);
}

static void take_text(int fd, struct buffer *into, const struct submission *submission)
{
    read_descriptor(fd, into);
    close(fd);
    into->length = hide_copies(buffer_text(into), submission);
}

static void collect(struct job_process ended)
{
    const struct job *job = ended.context;
    if (!job->row)
        return;
    take_text(job->log, &job->row->log, job->row->submission);
    take_text(job->explanation, &job->row->explanation, job->row->submission);
    take_text(job->failing_input, &job->row->failing_input, job->row->submission);
    struct grade *grade = job->row->grade;
    hide_copies(grade->cause, job->row->submission);
    const char *how =
        WIFSIGNALED(ended.status) ? strsignal(WTERMSIG(ended.status)) : "see its log in --json";
    if (grade->standing == NOT_JUDGED && !grade->cause[0])
        snprintf(grade->cause, sizeof grade->cause,
                 "the process that was grading it ended early: %s", how);
}

static void precompile(void *context)
{
    const struct job *job = context;
    die_into((char[1]){0}, 1);
    precompile_library(&job->grading->options->toolchain);
}

/* Precompiling takes as long as about three builds. */
static bool is_worth_precompiling(const struct submissions *submissions)
{
    enum { FEWEST_USERS = 5 };
    size_t users = 0;
    for (size_t i = 0; i < submissions->count; i++) {
        AUTO_BUFFER text = {0};
        const char *path = submissions->submission[i].usable;
        users += is_written_in(path, LANGUAGE_CPP) && access(path, R_OK) == 0 &&
                 read_plain_file(path, &text) && text_has(&text, "<bits/stdc++.h>");
    }
    return users >= FEWEST_USERS;
}

static bool are_of_one_student(const struct graded *a, const struct graded *b)
{
    return a != b && strcmp(a->submission->student, b->submission->student) == 0;
}

/* Whether another of the student's sources is the program that this one serves. */
static bool is_part(const struct gradebook *book, const struct graded *row)
{
    FOR_EACH (other, book->row, book->count)
        if (are_of_one_student(row, other) &&
            (row->grade->role == NO_PROGRAM_OF_ITS_OWN
                 ? other->grade->role != NO_PROGRAM_OF_ITS_OWN
                 : row->grade->role == PERHAPS_A_PART && summary_of(book, other).is_accepted))
            return true;
    return false;
}

static void free_row(struct graded *row, const struct tests *tests)
{
    shared_free(row->grade, grade_bytes(tests));
    FREE_ALL(row->log.data, row->explanation.data, row->failing_input.data);
}

static void take_out_parts(struct gradebook *book, struct names *parts)
{
    for (size_t i = 0; i < book->count;) {
        struct graded *row = &book->row[i];
        if (!is_part(book, row)) {
            i++;
            continue;
        }
        names_add(parts, xstrdup(row->submission->label));
        free_row(row, book->tests);
        memmove(row, row + 1, (--book->count - i) * sizeof *row);
    }
    FOR_EACH (row, book->row, book->count) {
        row->label = row->submission->student;
        FOR_EACH (at, book->row, book->count)
            row->label = are_of_one_student(row, at) ? row->submission->label : row->label;
    }
}

struct words setup_of(const struct grading *grading)
{
    const struct problem *problem = grading->tests->problem;
    AUTO_BUFFER text = {0};
    FOR_EACH (test, grading->tests->test, grading->tests->count) {
        buffer_puts(&text, test->name);
        for (size_t i = 0; i < test->input_count; i++) {
            batch_write(&text, &test->input[i].batch);
            if (has_role(problem, ROLE_REFERENCE))
                add_right_output(&text, &test->input[i].batch);
        }
    }
    const char *checker = problem->referee->program[ROLE_CHECKER].hash;
    buffer_printf(&text, "%s\n%s\n", problem->answer, checker ? checker : "");
    for (size_t id = 0; id < LANGUAGE_COUNT; id++) {
        struct limits limits = limits_for_language(problem, grading->options, &languages[id]);
        buffer_printf(&text, "%g %g %" PRIu64 " %" PRIu64 " %" PRIu64 "\n", limits.cpu, limits.wall,
                      limits.memory, limits.stack, limits.output);
    }
    struct words setup = hash_of(&text);
    setup.text[SETUP_DIGITS] = '\0';
    return setup;
}

void require_one_setup(const struct roster *roster, const struct submissions *submissions,
                       struct words setup)
{
    for (size_t i = 0; i < roster->count && strcmp(roster->setup, setup.text) != 0; i++)
        if (!successor_of(&roster->mark[i], roster, submissions))
            die("will not change %s, which has a mark for %s %s: grade %s again too, or write "
                "somewhere else",
                roster->path, roster->mark[i].student,
                *roster->setup ? "from other tests or limits"
                               : "but does not say from which tests and limits",
                roster->count > 1 ? "the whole class" : "that student");
}

struct gradebook grade_all(struct submissions *submissions, const struct grading *grading)
{
    const struct tests *tests = grading->tests;
    struct gradebook book = {tests, submissions, setup_of(grading),
                             xcalloc(submissions->count, sizeof *book.row), submissions->count};
    AUTO struct job *job = xcalloc(book.count, sizeof *job);
    struct jobs running = {0};
    temp_folder(); /* for the jobs to share */
    struct job library = {.grading = grading};
    if (is_worth_precompiling(submissions))
        jobs_start(&running, 1, precompile, &library);
    for (size_t next = 0; next < book.count || running.count > 0;) {
        if (next == book.count || running.count == grading->jobs) {
            size_t done = next > running.count ? next - running.count : 0;
            progress((double)done / (double)book.count, "%zu of %s graded", done,
                     plural_words(book.count, "submission").text);
            collect(jobs_wait_for_one(&running));
            continue;
        }
        const struct submission *submission = &submissions->submission[next];
        struct graded *row = &book.row[next];
        *row = (struct graded){.submission = submission, .grade = shared_alloc(grade_bytes(tests))};
        if (submission->kind == SUBMISSION_FILE || submission->kind == SUBMISSION_COMMAND) {
            job[next] = (struct job){row, grading, memory_file(NULL, 0), memory_file(NULL, 0),
                                     memory_file(NULL, 0)};
            jobs_start(&running, 1, grade_one, &job[next]);
        } else {
            settle(row->grade, submission->kind == SUBMISSION_EMPTY ? NO_PROGRAM : NOT_JUDGED,
                   submission->remark);
        }
        next++;
    }
    progress_end();
    jobs_wait(&running);
    take_out_parts(&book, &submissions->parts);
    return book;
}

static bool are_copies(const struct submission *one, const struct submission *other)
{
    AUTO_BUFFER text = {0};
    return one->kind == SUBMISSION_FILE && read_plain_file(one->usable, &text) &&
           file_holds(other->usable, &text);
}

void require_trusted_reference(const struct gradebook *book, struct grading grading)
{
    if (ANY_OF(row, book->row, book->count, summary_of(book, row).is_accepted))
        return;
    FOR_EACH (one, book->row, book->count) {
        for (const struct graded *other = one + 1; other < book->row + book->count; other++) {
            if (!outvote_reference(book->tests, one->grade->result, other->grade->result) ||
                are_copies(one->submission, other->submission))
                continue;
            struct submission again = *one->submission;
            grading.explains = true;
            struct gradebook alone =
                grade_all(&(struct submissions){.submission = &again, .count = 1}, &grading);
            fputs(buffer_text(&alone.row->explanation), stderr);
            die_of_outvoting(book->tests->problem, one->label, other->label);
        }
    }
}

void gradebook_free(struct gradebook *book)
{
    for (size_t i = 0; i < book->count; i++)
        free_row(&book->row[i], book->tests);
    free(book->row);
}

const char *test_verdict(const struct test_result *result)
{
    return result->fault.verdict ? verdict_name(result->fault.verdict) : "accepted";
}

/* After a crash or a limit, or against a reference, which of several mazes was to blame is not
 * known. */
static void word_failure(struct grade_summary *summary, const struct test *test,
                         const struct test_result *result)
{
    const struct fault *fault = &result->fault;
    struct words input = words_of(", input %zu", result->input + 1),
                 maze = words_of(", maze %u", fault->first + fault->count);
    bool names_maze = fault->names_maze && test->input[result->input].batch.count > 1;
    snprintf(summary->message, sizeof summary->message, "%s%s%s: %s", short_test_name(test),
             test->input_count > 1 ? input.text : "", names_maze ? maze.text : "", fault->message);
}

struct grade_summary summary_of(const struct gradebook *book, const struct graded *row)
{
    static const char *const standings[] = {"not-judged", "no-program", "compile-error",
                                            "accepted"};
    const struct grade *grade = row->grade;
    struct grade_summary summary = {.verdict = standings[grade->standing],
                                    .is_accepted = grade->standing == TESTED};
    snprintf(summary.message, sizeof summary.message, "%s", grade->cause);
    for (size_t i = 0; i < grade->tests_run; i++) {
        const struct test_result *result = &grade->result[i];
        summary.passed += !result->fault.verdict;
        summary.seconds = fmax(summary.seconds, result->seconds);
        summary.memory = MAX(result->memory, summary.memory);
        if (result->fault.verdict && summary.is_accepted) {
            summary.is_accepted = false;
            summary.verdict = test_verdict(result);
            word_failure(&summary, &book->tests->test[i], result);
        }
    }
    return summary;
}
