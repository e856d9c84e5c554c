/* A finding is a folder that explains one fault. docs/fuzzing.md gives the format. A folder is
 * filled under a hidden name and then renamed, and one that exists is never touched: if it is not
 * this finding, the finding is saved as NAME-2. */
#ifndef STRESS_FINDINGS_FINDING_H
#define STRESS_FINDINGS_FINDING_H

#include "core/json.h"
#include "judge/trial/trial.h"
#include "stress/findings/cause.h"

enum { FINDING_SCHEMA = 1 };

struct finding {
    char *solver; /* the subject's name */
    struct fault fault;
    struct cause cause;
    uint64_t order; /* 0 for a saved input, or 1 + the number of the batch that showed it */
    char *command;  /* the replay command without its last word, the folder */
    char *folder;
    char *explanation; /* for a terminal; not stored as it is */
};

struct findings {
    struct finding *finding;
    size_t count;
};

/* Writes the folder inside `out`, and sets `folder` and `explanation`. */
void finding_save(struct finding *finding, const char *out, const struct subject *subject,
                  const struct batch *batch, const struct evidence *evidence);
/* Copies the folder into `out`, and points `folder` at the copy. */
void finding_copy(struct finding *finding, const char *out);
/* Reads its input too, as `problem`'s, unless `batch` is NULL. On failure there is nothing to free.
 */
bool finding_load(const char *folder, struct finding *finding, const struct problem *problem,
                  struct batch *batch, struct error *error);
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

#endif
