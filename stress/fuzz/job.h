/* A fuzzing job: takes the next batch, tries every subject on it, and reports to fuzz.c. */
#ifndef STRESS_FUZZ_JOB_H
#define STRESS_FUZZ_JOB_H

#include "stress/fuzz/fuzz.h"

#include <limits.h>

/* Shared by all jobs. Each `end` is the first batch that is not needed, and only ever falls. */
struct shared {
    _Atomic uint64_t taken, end;
    _Atomic double random_began; /* when the first batch after the fixed ones was taken, or 0 */
    _Atomic bool is_paused;      /* jobs take no batch, and leave the cores to shrinking */
    _Atomic uint64_t bytes_sent;
    _Atomic uint64_t subject_end[];
};

/* From a job: a fault, or with no verdict, the coverage of a finished batch. */
struct record {
    uint64_t batch;
    struct finding finding; /* its pointers are the job's own, but for `subject` */
    uint64_t offset, bytes; /* of its mazes in the file */
    struct coverage coverage;
};

_Static_assert(sizeof(struct record) <= PIPE_BUF, "records of different jobs must not interleave");

/* The same for all jobs of a run. */
struct fuzz_job {
    const struct fuzz *fuzz;
    struct shared *shared;
    int pipe;  /* for records */
    int mazes; /* a file in memory, for the inputs that fail */
};

/* Returns when no batch is left, or the time is up. */
void take_batches(void *fuzz_job);
/* The finding of a record, for the process that started the jobs. */
struct finding receive_finding(const struct fuzz_job *job, const struct record *record);
void lower_end(_Atomic uint64_t *end, uint64_t value);
/* The first batch that no subject needs. */
uint64_t last_subject_end(const struct fuzz *fuzz, const struct shared *shared);
double seconds_allowed(const struct fuzz *fuzz, double began);
/* The bit of a search that is the first of its kind, or 0. */
uint32_t search_bit(const struct cases *cases, uint64_t number);

#endif
