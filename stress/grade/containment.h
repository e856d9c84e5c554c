/* Decides what each student's sandbox holds: the student's own files and the language's tools. */
#ifndef STRESS_GRADE_CONTAINMENT_H
#define STRESS_GRADE_CONTAINMENT_H

#include "run/subject.h"
#include "stress/grade/submissions.h"

struct containment {
    struct names setters; /* the sources of the reference, the checker and the validator */
    struct names hidden;  /* the teacher's files, and the class as a whole */
    struct names
        tools[LANGUAGE_COUNT + 1]; /* as find_tools.sh prints them; the last for executables */
};

/* Asks the tools of the submissions' languages where they are. */
void find_tools(struct containment *containment, const struct submissions *submissions,
                const struct toolchain *toolchain);
/* For the job that grades the submission, and lasts as long. */
const struct sandbox *sandbox_for(const struct containment *containment,
                                  const struct submission *submission,
                                  const struct toolchain *toolchain);
void containment_free(struct containment *containment);

#endif
