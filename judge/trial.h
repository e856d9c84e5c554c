/* Runs a subject on a batch of mazes in a child, and judges what it does. */
#ifndef JUDGE_TRIAL_H
#define JUDGE_TRIAL_H

#include "judge/solver_check.h"
#include "judge/transcript_check.h"
#include "run/subject.h"

/* What a run left behind, for explaining a fault. */
struct evidence {
    struct buffer output, errors;
    struct trail trail; /* through the maze that went wrong */
};

struct trial {
    const struct subject *subject;
    const struct batch *batch;
    const struct expectation *expected;   /* one a maze, or NULL to have them worked out */
    double patience;                      /* scales the time limits; 0 means 1 */
    bool (*is_moot)(const void *context); /* optional: tells trial_run that it may give up */
    const void *context;
    struct evidence *evidence; /* optional, zeroed */

    /* Results. */
    struct ended ended;
    uint64_t work;  /* basic blocks, if the subject counts them */
    uint64_t bytes; /* read and printed by a program */
    bool gave_up;   /* out of time or interrupted: the batch was not fully judged */
};

/* One run, and its first fault. A limit verdict from this may be due to the size of the batch, or
 * to a busy machine. */
struct fault trial_once(struct trial *trial);

/* The same on copies of one maze, in place of the trial's own batch. */
struct fault trial_copies(struct trial *trial, const struct maze *maze, size_t copies);

/* Like trial_once, but a limit verdict is only given once one or two mazes alone have earned it. */
struct fault trial_run(struct trial *trial);

/* Turns a child's bad end into a fault. Returns true if it ended well. */
bool judge_exit_of(struct outcome *outcome, const struct limits *limits, struct fault *fault);

void evidence_free(struct evidence *evidence);

#endif
