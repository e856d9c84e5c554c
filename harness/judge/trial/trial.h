/* Running a subject and judging it. */
#ifndef JUDGE_TRIAL_TRIAL_H
#define JUDGE_TRIAL_TRIAL_H

#include "judge/referee/referee.h"

/* trial.c: A trial runs one subject on a batch of mazes in a child, and judges what it does. Every
 * command judges subjects through this. */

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
/* Like trial_once, but a batch that exceeds a limit is bisected to find the mazes that do. */
struct trial_result trial_run(struct trial trial);

/* The two kinds of run, for trial.c. Both need `expected` and `time_factor` filled in, and allow
 * `wall_factor` times the usual time by the clock. */
struct trial_result try_solver(const struct trial *trial, double wall_factor);
struct trial_result try_program(const struct trial *trial, double wall_factor);

/* leak.c: A leak is memory that grows with each maze that is solved, until it exceeds the limit. A
 * program may hold all its input before it answers, in any form, and may hold back its output, so
 * growth counts only if it goes on while the answers come out, or if it depends on the search. */

/* Feeds a program copies of one maze until it exceeds its memory limit, if its memory grows that
 * fast. */
struct fault leak_probe(const struct subject *subject, const struct maze *maze);

/* For shrinking a leak that is already proven: only measures the growth, which is quick. It asks
 * for more than leak_probe does, so that the result replays. */
struct fault leak_estimate(const struct subject *subject, const struct maze *maze,
                           const struct fault *proven);

/* answer_hashes.c: Judges one solver on a whole input, and hashes its answers. */

struct answer_hashes {
    uint64_t times, transcripts; /* XXH3 of what `solve --cost-only` and `solve` print */
    bool has_times;              /* false if it did not answer every maze */
    bool has_transcripts;        /* only for a canonical solver */
    struct fault fault;          /* the first; its `count` is the maze's number, from 1 */
    struct code_paths paths;
};

struct answer_hashes hash_answers(const struct subject *solver, const struct batch *batch,
                                  const struct expectation *expected);

/* published.c: Holds the oracle's answers to a scenario against the lengths that the scenario
 * gives. */

/* Whether these are the rules of Moving AI's lengths: eight neighbours, diagonals of the square
 * root of 2, and no cut corners. */
bool are_published_rules(struct rules rules);

/* Adds a sentence, unless no maze has a length for its rules. Returns false if one differs. */
bool check_published_lengths(struct buffer *out, const struct batch *batch,
                             const struct expectation *expected);

#endif
