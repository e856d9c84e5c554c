/* A finding is a folder that explains one fault. docs/fuzzing.md gives the format. A folder is
 * filled under a hidden name and then renamed, and one that exists is never touched: if it is not
 * this finding, the finding is saved as NAME-2. */
#ifndef STRESS_FINDINGS_FINDING_H
#define STRESS_FINDINGS_FINDING_H

#include "core/json.h"
#include "judge/trial/trial.h"

#include <string.h>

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
/* Reads its input too, as `problem`'s, unless that is NULL. On failure there is nothing to free.
 */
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

void finding_free(struct finding *finding);
void findings_free(struct findings *findings);
#define AUTO_FINDINGS __attribute__((cleanup(findings_free))) struct findings

#endif
