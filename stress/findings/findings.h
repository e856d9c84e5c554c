/* From a failing input to a saved finding. */
#ifndef STRESS_FINDINGS_FINDINGS_H
#define STRESS_FINDINGS_FINDINGS_H

#include "gen/cases.h"
#include "judge/trial/trial.h"

/* finding.c: A finding is a folder that explains one fault. docs/fuzzing.md gives the format. A
 * folder is filled under a hidden name and then renamed, and one that exists is never touched: if
 * it is not this finding, the finding is saved as NAME-2. */

enum { FINDING_SCHEMA = 1 };

/* The same record holds a fault as it is first seen, while it is shrunk, and once it is saved. */
struct finding {
    const struct subject *subject; /* NULL in one that was loaded */
    bool is_sanitized;             /* it shows in that subject's sanitized build */
    char *solver;                  /* the subject's name */
    struct fault fault;
    /* Findings of one subject with the same cause are one bug seen in different ways. It is
     * KEPT_STATE, or a verdict's name, a colon and a kind or a place. */
    char cause[FAULT_KIND_SIZE + 16];
    uint64_t order; /* 0 for a saved input, or 1 + the number of the batch that showed it */
    struct batch batch;
    bool is_shrunk;   /* already, since it is a saved finding's input */
    bool is_outvoted; /* the reference is: other programs print the same, and none what it does */
    enum stage { STAGE_WAITING, STAGE_DUPLICATE, STAGE_KEPT } stage;
    struct evidence evidence;
    char *clues;   /* paragraphs that lead to the source */
    char *command; /* the replay command without its last word, the folder */
    char *folder;
    char *report; /* of one that was loaded, which is explained by this alone */
};

#define KEPT_STATE "state kept between mazes"

struct findings {
    struct finding *finding;
    size_t count;
};

static inline const struct subject *build_of(const struct finding *finding)
{
    return finding->is_sanitized ? finding->subject->sanitized : finding->subject;
}

/* Runs that build on the finding's input again, for its fault. */
static inline struct trial trial_for(const struct finding *finding)
{
    return (struct trial){build_of(finding), &finding->batch, .sought = &finding->fault};
}

static inline bool is_explained_by_sanitizer(const struct finding *finding)
{
    return strncmp(finding->cause, "sanitizer:", strlen("sanitizer:")) == 0;
}

/* Writes the folder inside `out`, and sets `folder`. */
void finding_save(struct finding *finding, const char *out);

/* Copies the folder into `out`, and points `folder` at the copy. */
void finding_copy(struct finding *finding, const char *out);
/* Reads its input too, as `problem`'s, unless that is NULL. A failure leaves nothing to free. */
bool finding_load(const char *folder, struct finding *finding, const struct problem *problem,
                  struct error *error);
/* Whether the finding was saved for a problem of another name. */
bool is_of_another_problem(const char *folder, const struct problem *problem);
/* The problem that the finding was saved for. Free its `description`. */
struct problem problem_of_finding(const char *folder);

/* As `fuzz --json` lists it. */
json_t *finding_json(const struct finding *finding);
/* Adds the explanation, the files and the replay command. */
void add_finding(struct buffer *out, const struct finding *finding);

/* Whether `a` makes `b` needless: both are of one subject and one cause, and `a` is the better. */
bool finding_covers(const struct finding *a, const struct finding *b);

/* Moves the finding into the list, and leaves it empty. */
void findings_take(struct findings *findings, struct finding *finding);
void finding_free(struct finding *finding);
void findings_free(struct findings *findings);
#define AUTO_FINDINGS __attribute__((cleanup(findings_free))) struct findings

/* saved_input.c: A finding's input: a file, and in the record what that file cannot hold. */

/* The file is input.png if any maze is an image, and otherwise input.in. */
const char *input_name_for(const struct batch *batch);
const char *input_name_in(const char *folder);

void add_input_file(struct buffer *out, const struct batch *batch);
/* Sets the keys "ends" and, if there is any, "terrain". */
void record_input(json_t *record, const struct batch *batch);

bool load_input(const char *folder, const struct problem *problem, const json_t *record,
                struct batch *batch, struct error *error);

/* Adds all that tells it from another input. */
void add_input_identity(struct buffer *out, const struct batch *batch);
/* Adds a paragraph on the input and its maze `shown`, which quotes it if it is small. */
void describe_input(struct buffer *out, const struct batch *batch, const struct maze *shown);
/* Such as ", from (0,0) or (0,1) to (2,2)". */
void add_ends_in_words(struct buffer *out, const struct maze *maze);
/* Quotes the first lines that hold anything. */
void add_indented(struct buffer *out, const char *text, size_t most_lines);

/* detect.c: Tries subjects on an input, and adds a finding for each fault, before triage. */

enum { WITH_SANITIZERS = 1, FOR_LEAKS = 2 };

/* Runs the trial, and as `extras` say, the subject's sanitized build, whose limits are not judged,
 * and a probe for a leak in a program that passes. Returns the result of the trial itself. */
struct trial_result try_builds(struct findings *seen, struct trial trial, unsigned extras,
                               uint64_t order);

/* Does so with every subject, and with sanitizers. */
void detect_faults(struct findings *seen, const struct subjects *subjects,
                   const struct batch *batch, uint64_t order, bool for_leaks);

/* Tries the inputs within `scope` of the findings saved in `out`. Returns how many there were. */
size_t detect_saved_faults(struct findings *seen, const struct subjects *subjects,
                           const struct problem *problem, enum scope scope, const char *out);

/* shrink.c: Shrinking makes a failing input as small and as plain as it can, while the fault stays
 * the same.
 *
 * reduce.h proposes smaller inputs: without some mazes, without some rows and columns, or with
 * plainer cells. This runs the subject on each, keeps one that still fails, and goes on until
 * no step helps or the time is up. Two cases need more:
 *
 *   - A timeout takes its whole limit to see. So it is first shrunk under a tenth of the limit, and
 *     the result is then enlarged until it exceeds the real limit.
 *   - Deleting rows can get stuck where a smaller maze of another shape would do. So at the end,
 *     thousands of tiny random mazes may be tried in one run. */

struct shrink_settings {
    enum scope scope; /* every input tried stays within it */
    double seconds;
    double (*clock)(void); /* by which the seconds pass */
    bool may_start_afresh; /* may swap in an unrelated smaller maze with the same fault */
};

/* Replaces the batch and the fault with smaller ones, and collects the evidence of a last run.
 * Returns false if the fault did not show again, and then changes neither. */
bool shrink(const struct subject *subject, const struct shrink_settings *settings,
            struct batch *batch, struct fault *fault, struct evidence *evidence);

/* diagnose.c: What a shrunk input says of the bug behind it. */

/* Looks for a cause that can show in many ways: state left over from an earlier maze, or walls that
 * are walked through. Adds it to the finding's message, and makes it the finding's cause unless a
 * sanitizer has named one. */
void diagnose(struct finding *finding);

/* explain.c: The wording and the drawing of a finding, for the terminal and report.txt. */

/* Adds the verdict in a sentence, the clues, the input, and the subject's route beside an optimal
 * one, or its output beside the right one. */
void add_explanation(struct buffer *out, const struct finding *finding, bool colour);
/* Adds the two outputs round their first difference, or nothing if they have the same words. */
void add_both_answers(struct buffer *out, const struct finding *finding, const char *answer_title);

/* In clues.c. Adds the line to the fault's message, and sets `clues` to paragraphs that quote the
 * source and the compiler's warnings. It may run the program once more. */
void find_clues(struct finding *finding);

/* triage.c: Triage turns faults into one shrunk, saved finding for each distinct bug.
 *
 * One bug is usually seen many times and in several ways: a write past an array shows as a crash,
 * as garbage, and as a sanitizer's report. So triage works in three steps:
 *
 *   1. Each fault is given a cause. That is the fault itself, unless the sanitized build reports
 *      something on the same input.
 *   2. Of the faults with one cause, the most useful is shrunk and the rest are dropped.
 *   3. The shrunk input can show that two causes are one, as when both need two mazes. If it is
 *      still no duplicate, it is saved.
 *
 * Faults may come a few at a time, and are then saved as they come. Only one that a sanitizer
 * explains waits for the rest, since a crash with the same cause would be more useful. */

struct triage {
    struct shrink_settings shrink; /* for each finding */
    const char *out;               /* NULL to save nothing */
    const char *program, *flags; /* for replay commands: how mazebench was called, and its flags */
    void (*show)(const struct finding *finding); /* if set, gets each as soon as it is saved */
    const struct subjects *subjects; /* if set, asked whether they agree on a wrong answer */
    struct findings all;             /* that have been added */
};

/* Uses up the findings, which must be later than all before them. */
void triage_add(struct triage *triage, struct findings *seen);
/* Adds these too, settles those that wait, and returns all that are kept, the earliest first. */
struct findings triage_finish(struct triage *triage, struct findings *seen);

/* Whether triage keeps `a` and drops `b`. */
bool supersedes(const struct finding *a, const struct finding *b);

#endif
