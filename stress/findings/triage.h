/* Triage turns faults into one shrunk, saved finding for each distinct bug.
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
#ifndef STRESS_FINDINGS_TRIAGE_H
#define STRESS_FINDINGS_TRIAGE_H

#include "stress/findings/detect.h"
#include "stress/findings/finding.h"
#include "stress/findings/shrink.h"

struct triage {
    struct shrink_settings shrink; /* for each finding */
    const char *out;               /* NULL to save nothing */
    const char *program, *flags; /* for replay commands: how mazebench was called, and its flags */
    void (*show)(const struct finding *finding); /* if set, gets each as soon as it is saved */
    const struct subjects
        *subjects;       /* if set, they are asked whether they agree on a wrong answer */
    struct findings all; /* that have been added */
};

/* Uses up the findings, which must be later than all before them. */
void triage_add(struct triage *triage, struct findings *seen);
/* Adds these too, settles those that wait, and returns all that are kept, in the order in which
 * they were seen. */
struct findings triage_finish(struct triage *triage, struct findings *seen);

/* Whether triage keeps `a` and drops `b`. */
bool supersedes(const struct finding *a, const struct finding *b);

#endif
