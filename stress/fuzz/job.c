#include "stress/fuzz/job.h"

#include <stdatomic.h>

void lower_end(_Atomic uint64_t *end, uint64_t value)
{
    uint64_t seen = *end;
    while (value < seen && !atomic_compare_exchange_weak(end, &seen, value))
        continue;
}

static void send_record(const struct fuzz_job *job, const struct record *record)
{
    write_descriptor(job->pipe, record, sizeof *record, "to the fuzzer's own pipe");
}

static void send_finding(const struct fuzz_job *job, uint64_t number, const struct finding *finding)
{
    AUTO_BUFFER bytes = {0};
    add_batch_bytes(&bytes, &finding->batch);
    uint64_t offset = atomic_fetch_add(&job->shared->bytes_sent, bytes.length);
    if (pwrite(job->mazes, bytes.data, bytes.length, (off_t)offset) != (ssize_t)bytes.length)
        die("cannot pass a failing input on: %s", strerror(errno));
    send_record(job, &(struct record){number, *finding, offset, .bytes = bytes.length});
}

struct finding receive_finding(const struct fuzz_job *job, const struct record *record)
{
    struct finding finding = record->finding;
    AUTO char *bytes = xmalloc(record->bytes);
    if (pread(job->mazes, bytes, record->bytes, (off_t)record->offset) != (ssize_t)record->bytes)
        die("cannot read a failing input back: %s", strerror(errno));
    fallocate(job->mazes, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)record->offset,
              (off_t)record->bytes);
    finding.solver = xstrdup(finding.subject->name);
    finding.batch = take_batch_bytes(&(char *){bytes});
    return finding;
}

struct assignment {
    const struct fuzz_job *job;
    size_t subject;
    uint64_t batch;
};

static bool is_unneeded(const void *context)
{
    const struct assignment *assignment = context;
    return assignment->batch >= assignment->job->shared->subject_end[assignment->subject];
}

/* The last of the usual fixed batches opens with a large maze. Without fixed cases, any batch must
 * do. */
static bool is_leak_batch(const struct fuzz *fuzz, uint64_t number)
{
    return number + 1 == (fixed_batches(&fuzz->cases) > 0 ? fixed_input_count : 1);
}

/* A sanitized program is many times slower to start, so where each maze needs a process, it gets
 * the fixed cases and only some of the rest. It is too slow for whole inputs of large mazes. */
static bool is_sanitized_batch(const struct fuzz *fuzz, uint64_t number)
{
    enum { ONE_IN = 7 };
    const struct search_kind *search = search_for(&fuzz->cases, number).kind;
    if (number < fixed_batches(&fuzz->cases))
        return number < count_with_sanitizers;
    if (search)
        return search->aim == SEARCH_SMALL;
    return !runs_one_maze(fuzz->cases.problem) || fuzz->cases.scope == SCOPE_SOLVERS ||
           fuzz->cases.every_rows || number % ONE_IN == 0;
}

/* Returns false if an interrupt came before the batch was judged. */
static bool try_subject(const struct fuzz_job *job, size_t index, uint64_t number,
                        struct trial trial, struct coverage *coverage)
{
    struct assignment assignment = {job, index, number};
    trial.subject = &job->fuzz->subjects->subject[index];
    trial.is_unneeded = is_unneeded;
    trial.context = &assignment;
    trial.spread = coverage->spread.count == 0 ? &coverage->spread : NULL;
    AUTO_FINDINGS seen = {0};
    unsigned extras = (is_sanitized_batch(job->fuzz, number) ? WITH_SANITIZERS : 0) |
                      (is_leak_batch(job->fuzz, number) ? FOR_LEAKS : 0);
    struct trial_result result = try_builds(&seen, trial, extras, number + 1);
    for (size_t i = 0; i < seen.count; i++) {
        if (verdict_is_limit(seen.finding[i].fault.verdict))
            lower_end(&job->shared->subject_end[index], number + 1);
        send_finding(job, number, &seen.finding[i]);
    }
    coverage->unchecked = MAX(result.unchecked, coverage->unchecked);
    return !result.gave_up || number >= job->shared->subject_end[index];
}

uint32_t search_bit(const struct cases *cases, uint64_t number)
{
    struct search search = search_for(cases, number);
    bool is_first = search.kind && number < opening_batches(cases) && search_count(&search) > 0;
    return is_first ? 1U << (search.kind - search_kinds) : 0;
}

static void try_batch(const struct fuzz_job *job, uint64_t number, double deadline)
{
    struct record done = {.batch = number};
    const struct cases *cases = &job->fuzz->cases;
    uint32_t used = 0;
    AUTO_BATCH batch = cases_batch(cases, number, deadline, &used);
    done.coverage.families = used;
    bool is_whole = (deadline == 0 || wall_now() < deadline) &&
                    cases_before(cases, number + 1) < cases_in_all(cases);
    done.coverage.searches_done = is_whole ? search_bit(cases, number) : 0;
    AUTO struct expectation *expected = expect_batch(&batch);
    const struct search_kind *search = search_for(cases, number).kind;
    struct trial trial = {
        .batch = &batch, .expected = expected, .may_split = !search || search->aim != SEARCH_MANY};
    bool is_judged = true;
    for (size_t i = 0; i < job->fuzz->subjects->count && batch.count > 0; i++)
        if (number < job->shared->subject_end[i])
            is_judged &= try_subject(job, i, number, trial, &done.coverage);
    coverage_count(&done.coverage, &batch, expected);
    done.coverage.cases -= done.coverage.unchecked;
    if (has_role(cases->problem, ROLE_VALIDATOR) && !interrupted() && (is_whole || !search))
        done.coverage.refused =
            cases_before(cases, number + 1) - cases_before(cases, number) - batch.count;
    if (is_judged)
        send_record(job, &done);
}

uint64_t last_subject_end(const struct fuzz *fuzz, const struct shared *shared)
{
    uint64_t end = 0;
    for (size_t i = 0; i < fuzz->subjects->count; i++)
        end = MAX(shared->subject_end[i], end);
    return end;
}

double seconds_allowed(const struct fuzz *fuzz, double began)
{
    double left = fuzz->aims_to_end > 0 ? fuzz->aims_to_end - began : INFINITY;
    return fmin(fuzz->seconds, fmax(fuzz->seconds / 2, left));
}

/* 0 for none. The time is for the batches after the fixed ones, and the first of them starts its
 * clock. Unless the user has set it, the first searches have a time of their own. */
static double deadline_for(const struct fuzz_job *job, uint64_t number)
{
    enum { SPARE_SECONDS = 4 };
    const struct fuzz *fuzz = job->fuzz;
    if (number < fixed_batches(&fuzz->cases) || fuzz->seconds == 0)
        return 0;
    if (fuzz->aims_to_end > 0 && search_for(&fuzz->cases, number).kind &&
        number < opening_batches(&fuzz->cases))
        return fuzz->aims_to_end + SPARE_SECONDS;
    double began = 0, now = wall_now();
    if (atomic_compare_exchange_strong(&job->shared->random_began, &began, now))
        return fmax(now + 0.01, now + seconds_allowed(fuzz, now));
    return began + seconds_allowed(fuzz, began);
}

static struct shared *shared_of_job;

/* A job dies only of trouble that no other can get past either. */
static void stop_the_others(void)
{
    lower_end(&shared_of_job->end, shared_of_job->taken);
}

void take_batches(void *fuzz_job)
{
    const struct fuzz_job *job = fuzz_job;
    const struct fuzz *fuzz = job->fuzz;
    shared_of_job = job->shared;
    before_dying(stop_the_others);
    referee_hurry(fuzz->cases.problem, true);
    for (;;) {
        while (job->shared->is_paused)
            usleep(5000);
        uint64_t number = job->shared->taken++ * fuzz->shards + fuzz->shard;
        if (number >= job->shared->end || number >= last_subject_end(fuzz, job->shared) ||
            cases_before(&fuzz->cases, number) == cases_in_all(&fuzz->cases))
            return;
        double deadline = deadline_for(job, number);
        if (deadline == 0 || wall_now() < deadline)
            try_batch(job, number, deadline);
        else if (job->shared->random_began > 0 && number >= opening_batches(&fuzz->cases))
            return;
        else /* which lets the findings of later batches go to triage */
            send_record(job, &(struct record){.batch = number});
    }
}
