/* The fuzz loop: jobs take numbered batches and try every subject on them.
 *
 * The result depends on the cases alone, not on the jobs' speed. Each fault is kept from the lowest
 * batch that shows it, and a subject that exceeds a limit, which is slow to see, is left out of
 * all later batches. A batch's faults go to triage as soon as it and those before it are done. */
#ifndef STRESS_FUZZ_FUZZ_H
#define STRESS_FUZZ_FUZZ_H

#include "gen/cases.h"
#include "stress/findings/triage.h"
#include "stress/fuzz/summary.h"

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

#endif
