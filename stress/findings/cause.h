/* Why a subject fails. Findings of one subject with the same cause are one bug seen in different
 * ways. */
#ifndef STRESS_FINDINGS_CAUSE_H
#define STRESS_FINDINGS_CAUSE_H

#include "judge/fault.h"

enum cause_kind {
    CAUSE_FAULT,      /* nothing is known beyond the fault itself */
    CAUSE_SANITIZER,  /* a sanitizer's report explains it */
    CAUSE_KEPT_STATE, /* it needs more than one maze */
};

struct cause {
    enum cause_kind kind;
    enum verdict verdict; /* with `detail`, the verdict and kind of the fault or the report */
    char detail[FAULT_KIND_SIZE];
};

struct cause cause_of(const struct fault *fault);
bool same_cause(const struct cause *a, const struct cause *b);

/* As finding.json holds it. Free it. */
char *cause_text(const struct cause *cause);
struct cause cause_from_text(const char *text);

#endif
