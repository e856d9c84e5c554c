/* A trial runs one subject on a batch of mazes in a child, and judges what it does. Every command
 * judges subjects through this. */
#ifndef JUDGE_TRIAL_TRIAL_H
#define JUDGE_TRIAL_TRIAL_H

#include "judge/fault.h"
#include "judge/referee/referee.h"
#include "maze/maze.h"
#include "run/subject.h"

#include <stdlib.h>

/* What a run left behind, for explaining a fault. */
struct evidence {
    struct buffer output, errors;
    struct trail trail; /* through the maze that went wrong */
};

static inline void evidence_free(struct evidence *evidence)
{
    buffer_free(&evidence->output);
    buffer_free(&evidence->errors);
    free(evidence->trail.place);
    *evidence = (struct evidence){0};
}

#define AUTO_EVIDENCE __attribute__((cleanup(evidence_free))) struct evidence

/* One call of a solver as `solve` makes it, or with time_only or counts_steps. */
struct solver_call {
    size_t maze; /* its index in the batch */
    const struct solver *solver;
    const struct solver_problem *problem;
    const struct solver_result *result;
    struct route route;
    uint64_t best;      /* the time of a best route */
    double cpu_seconds; /* measured only without time_only */
    size_t scratch_bytes;
};

/* Sees a solver's calls from inside the worker, so it must keep its results in shared memory. The
 * calls begin again at maze 0 if the run is retried. */
struct observer {
    bool (*see)(void *context, const struct solver_call *call); /* false ends the run */
    void *context;
    bool sees_past_faults; /* a wrong answer does not end the run */
    bool skips_variants;   /* there is no call with time_only, no_vectors or no_avx512 */
    /* A solver is called once more if it has steps to count, and may not hide a preparation. */
    bool is_for_timing;
};

struct trial {
    const struct subject *subject;
    const struct batch *batch;

    /* The rest of the settings are optional. */
    const struct expectation *expected; /* one per maze */
    /* CPU and wall limits that hold as they stand, in place of the subject's own, which grow with
     * the batch. A solver has only a wall limit, for each maze. */
    double cpu_limit, wall_limit;
    double time_factor;                       /* scales the time limits; 0 means 1 */
    bool (*is_unneeded)(const void *context); /* tells trial_run that it may give up */
    const void *context;
    struct evidence *evidence; /* zeroed */
    struct observer observer;
    struct spread *spread; /* gets a reference's answers */
    /* An earlier fault that this run is to show again. A reference is then asked only if that is in
     * the output, and one that was behind a bad exit is looked for there. */
    const struct fault *sought;
    bool may_split; /* a program is given the batch in as many inputs as a slow reference needs */
    bool settles_limit; /* trial_run does, even if some of the mazes show another fault */
};

/* How the subject ended, and what its output was worth. */
struct trial_result {
    struct fault fault;   /* the first */
    struct fault beside;  /* with settles_limit, the first fault that is no limit */
    struct ended ended;   /* of the latest run */
    struct limits limits; /* that a program had in it */
    double seconds;       /* after trial_run: about what the whole batch needs, as for the memory */
    uint64_t peak_memory;
    uint64_t work;                      /* basic blocks, if the subject counts them */
    uint64_t input_bytes, output_bytes; /* of a program */
    uint64_t unchecked; /* mazes whose answers were not judged, for want of the reference's */
    bool gave_up;       /* unneeded or interrupted: the batch was not fully judged */
};

/* For `sought`, where only the way that the subject ends is of interest. */
#define ANY_BAD_END (&(const struct fault){.verdict = VERDICT_CRASH})

/* One run. A limit verdict from this may be due to the size of the batch. */
struct trial_result trial_once(struct trial trial);
/* The same on copies of one maze, in place of the trial's own batch. */
struct trial_result trial_copies(struct trial trial, const struct maze *maze, size_t copies);
/* Like trial_once, but a batch that exceeds a limit is bisected to find the mazes that exceed it.
 */
struct trial_result trial_run(struct trial trial);

/* The two kinds of run, for trial.c. Both need `expected` and `time_factor` filled in, and allow
 * `wall_factor` times the usual time by the clock. */
struct trial_result try_solver(const struct trial *trial, double wall_factor);
struct trial_result try_program(const struct trial *trial, double wall_factor);

#endif
