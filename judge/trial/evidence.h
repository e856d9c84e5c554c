/* What a run left behind, for explaining a fault. */
#ifndef JUDGE_TRIAL_EVIDENCE_H
#define JUDGE_TRIAL_EVIDENCE_H

#include "maze/trail.h"

struct evidence {
    struct buffer output, errors;
    struct trail trail; /* through the maze that went wrong */
};

void evidence_free(struct evidence *evidence);

#endif
