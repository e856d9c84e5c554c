/* A run of `fuzz`. */
#ifndef STRESS_FUZZ_FUZZ_H
#define STRESS_FUZZ_FUZZ_H

#include "run/run.h"
#include "stress/findings/findings.h"

/* summary.c: What a fuzzing run, or one shard of it, comes to. */

struct coverage {
    uint64_t cases, unreachable;
    uint64_t families;   /* a bit for each */
    uint64_t rows, cols; /* of the largest maze */
    uint64_t longest;    /* route, in seconds, terrain aside */
    /* Mazes that are not among `cases`: the reference was too slow for them, or the validator
     * refused them. */
    uint64_t unchecked, refused;
    uint64_t terrain;                     /* among `cases` */
    uint32_t searches_due, searches_done; /* a bit for each kind */
    struct spread spread;                 /* of a reference's answers */
    bool lacks_routes;                    /* the problem is no shortest path that mazebench knows */
};

static inline uint64_t cases_drawn(const struct coverage *coverage)
{
    return coverage->cases + coverage->unchecked + coverage->refused;
}

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected);
void coverage_add(struct coverage *total, const struct coverage *part);

enum { SUMMARY_SCHEMA = 1 };

struct summary {
    const char *unit; /* of a route's time */

    uint64_t seed;
    double seconds;
    struct coverage coverage;
    struct findings findings;
    uint64_t untried;        /* a bit for each fixed input that was not judged in full */
    char fixed_name[32][24]; /* of each, for this problem */
    uint64_t asked;          /* the cases that were asked for, or 0 for no set number */
    bool is_cut_off;         /* by an interrupt, or by trouble in the harness */
    bool are_findings_shown; /* already, so the text only counts them */
    /* For shards. `work` says what was run, so that only shards of one run are merged. */
    uint64_t shard, shards, stopped_at;
    char work[17];
};

void name_fixed_cases(struct summary *summary, const struct problem *problem);
/* The findings, and then what was covered. */
void add_summary(struct buffer *out, const struct summary *summary);
/* As JSON if asked. Returns the exit status, which is 0 only if a maze was judged. */
int print_summary(const struct summary *summary, bool as_json);

/* fuzz.c: The fuzz loop: jobs take numbered batches and try every subject on them.
 *
 * The result depends on the cases alone, not on the jobs' speed. Each fault is kept from the lowest
 * batch that shows it, and a subject that exceeds a limit, which is slow to see, is left out of
 * all later batches. A batch's faults go to triage as soon as it and those before it are done. */

struct fuzz {
    const struct subjects *subjects;
    struct cases cases;
    double seconds;     /* for the batches after the fixed ones; 0 for no limit */
    double aims_to_end; /* by wall_now, or 0. To end by then, those batches may get less time */
    uint64_t jobs;
    uint64_t shard, shards; /* takes the batches whose number leaves `shard` when divided */
    bool stops_early;       /* soon after every subject has shown a fault */
};

struct fuzz_result {
    struct coverage coverage;
    uint64_t stopped_at; /* the number of cases before the run stopped early, or UINT64_MAX */
    uint32_t untried;    /* a bit for each fixed input of this shard that was not judged in full */
    bool job_failed;     /* the harness gave up in a job, and has said why */
    bool is_cut_off;     /* by that, or by an interrupt */
};

/* A bit for each fixed input that falls to this shard. */
uint32_t fixed_share(const struct fuzz *fuzz);

/* Uses up the findings, which are from saved inputs and count as the earliest. */
struct fuzz_result fuzz_run(const struct fuzz *fuzz, struct findings *seen, struct triage *triage);

/* shards.c: Saves one shard's summary, and merges all into what a single run would have given. */

/* Dies if the folder holds a shard.json that is not a shard's. */
void shard_claim(const char *folder);
/* shard.json, which is written last and so marks a shard as finished. */
void shard_save(const struct summary *summary, const char *folder);
/* Dies unless the folders are exactly the shards of one run. Puts the findings and report.txt in
 * `out`. */
struct summary shards_merge(char *const *folders, size_t count, const char *out);

/* warnings.c: Notes on what a user should know of a program, although it is no fault. */

/* For a program that has passed. Tries it on `batch`, or if that is NULL on the mazes that make a
 * search go deepest, whose sides are at most `max_side`. */
void warn_of_deep_stack(const struct subject *program, const struct problem *problem,
                        const struct program_options *options, const struct batch *batch,
                        uint32_t max_side);
/* For a program that has failed at once. */
void hint_at_other_problem(const struct subject *program, const struct problem *problem);

#endif
