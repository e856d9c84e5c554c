/* A run of `grade`. */
#ifndef STRESS_GRADE_GRADE_H
#define STRESS_GRADE_GRADE_H

#include "run/run.h"
#include "stress/grade/submissions.h"
#include "stress/pack/tests.h"

/* grade.c: Builds every submission and runs it on every test. Each gets a process of its own, so
 * nothing that goes wrong with one can stop the others. */

enum grade_status {
    NOT_JUDGED, /* the cause is in the machine or the harness, and not in the program */
    NO_PROGRAM,
    COMPILE_ERROR,
    TESTED,
};

/* A job fills it in, in shared memory. */
struct grade {
    enum grade_status standing;
    char cause[1000]; /* unless it was tested */
    enum source_role role;
    struct limits limits;
    size_t tests_run; /* the first so many */
    struct test_result result[];
};

struct graded {
    const struct submission *submission;
    const char *label; /* the student, and which program if there are several */
    struct grade *grade;
    struct buffer log; /* what the compiler and mazebench said while it was built */
    struct buffer explanation, failing_input; /* of its first fault, if those were asked for */
};

/* How a class is graded. */
struct grading {
    const struct tests *tests;
    const struct program_options *options;
    const struct containment *containment; /* NULL for no sandbox */
    size_t jobs;
    bool explains;
};

struct gradebook {
    const struct tests *tests;
    const struct submissions *submissions;
    struct words setup; /* see setup_of */
    struct graded *row; /* in the order of the submissions, without the parts of programs */
    size_t count;
};

/* A hash of all that makes two marks comparable: the tests, their answers and the limits. */
struct words setup_of(const struct grading *grading);
/* Dies if the roster would keep marks of another setup beside the new ones. */
void require_one_setup(const struct roster *roster, const struct submissions *submissions,
                       struct words setup);

/* Adds to the submissions' `parts`. */
struct gradebook grade_all(struct submissions *submissions, const struct grading *grading);

/* Dies if nobody is accepted, and two programs agree with each other against the reference. */
void require_trusted_reference(const struct gradebook *book, struct grading grading);
void gradebook_free(struct gradebook *book);

struct grade_summary {
    const char *verdict; /* a standing's name, "accepted", or that of the first failed test */
    bool is_accepted;
    size_t passed;
    double seconds; /* of its slowest test */
    uint64_t memory;
    char message[1500]; /* why it is not accepted, or empty */
};

struct grade_summary summary_of(const struct gradebook *book, const struct graded *row);
const char *test_verdict(const struct test_result *result);

/* The marks that the file holds. Dies unless it is empty, or is an unedited CSV of ours and of this
 * problem. */
struct roster read_grade_csv(const char *path, const struct problem *problem);
/* Keeps the rows of students not in the book. Dies if one who has a mark is now not judged. */
void save_grade_csv(const char *path, const struct gradebook *book);
void add_grade_csv(struct buffer *out, const struct gradebook *book);
void add_grade_json(struct buffer *out, const struct gradebook *book);
/* `width` is the terminal's, or SIZE_MAX for no limit. */
void add_grade_table(struct buffer *out, const struct gradebook *book, size_t width);

/* feedback.c: A short page for each student: the verdict, and the smallest input that fails. */

/* The pages that the folder holds. */
struct roster read_feedback(const struct out_folder *out);
/* Dies unless the pages can be written, so that nobody waits for that news. */
void claim_feedback(const struct out_folder *out, const struct submissions *submissions);
/* Each student's earlier pages go, and those of other students stay. */
void save_feedback(struct out_folder *out, const struct roster *earlier,
                   const struct gradebook *book);

#endif
