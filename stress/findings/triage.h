/* Triage turns sightings into one shrunk, saved finding for each distinct bug.
 *
 * One bug is usually seen many times and in several ways: a write past an array shows as a crash,
 * as garbage, and as a sanitizer's report. So triage works in three steps:
 *
 *   1. Each sighting is given a cause. That is its own fault, unless the sanitized build reports
 *      something on the same input.
 *   2. Of the sightings with one cause, the most useful is shrunk and the rest are dropped.
 *   3. Shrinking can show that two causes are one, as when both need two mazes. So duplicates are
 *      dropped once more, and what is left is saved. */
#ifndef STRESS_FINDINGS_TRIAGE_H
#define STRESS_FINDINGS_TRIAGE_H

#include "stress/findings/finding.h"
#include "stress/findings/shrink.h"
#include "stress/findings/sighting.h"

struct triage {
    const struct subjects *subjects;
    struct shrink_settings shrink; /* for each finding */
    const char *out;
    const char *program, *flags; /* for replay commands: how mazebench was called, and its flags */
};

/* Uses up the sightings. */
struct findings triage_sightings(const struct triage *triage, struct sightings *sightings);

#endif
