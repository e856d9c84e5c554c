/* Builds every submission and runs it on every test. Each gets a process of its own, so nothing
 * that goes wrong with one can stop the others. */
#ifndef STRESS_GRADE_GRADE_H
#define STRESS_GRADE_GRADE_H

#include "run/program.h"
#include "stress/grade/submissions.h"
#include "stress/pack/tests.h"

enum standing {
    NOT_JUDGED, /* the cause is in the machine or the harness, and not in the program */
    NO_PROGRAM,
    COMPILE_ERROR,
    TESTED,
};

/* A job fills it in, in shared memory. */
struct grade {
    enum standing standing;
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

struct gradebook {
    const struct tests *tests;
    struct graded *row; /* in the order of the submissions, without the parts of programs */
    size_t count;
};

/* Adds to the submissions' `parts`. */
struct gradebook grade_all(struct submissions *submissions, const struct tests *tests,
                           const struct program_options *options, size_t jobs, bool explains);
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

/* Dies unless the file can be replaced without loss: it must be an unedited CSV of ours, and of
 * this problem. */
void claim_grade_csv(const char *path, const struct problem *problem);
/* Also dies if the file holds a mark for a student who is now not judged. */
void save_grade_csv(const char *path, const struct gradebook *book);
void add_grade_csv(struct buffer *out, const struct gradebook *book);

void add_grade_json(struct buffer *out, const struct gradebook *book,
                    const struct submissions *submissions);

/* `width` is the terminal's, or SIZE_MAX for no limit. */
void add_grade_table(struct buffer *out, const struct gradebook *book, size_t width);

#endif
